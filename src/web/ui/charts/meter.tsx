import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { chartColour } from './points.ts';

interface MeterProps {
  part: number;
  whole: number;
  colour?: string;
  className?: string;
}

/** Only illustrates a figure, which must be written beside it. */
export function Meter({ part, whole, colour = chartColour(0), className }: MeterProps): ReactElement {
  const width = `${whole > 0 ? (100 * part) / whole : 0}%`;
  return (
    <span aria-hidden className={clsx('block h-1.5 overflow-hidden rounded-full bg-sunken', className)}>
      <span className="block h-full rounded-full" style={{ width, background: colour }} />
    </span>
  );
}
