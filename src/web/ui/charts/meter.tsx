import type { ReactElement } from 'react';
import { chartColour } from './points.ts';

interface MeterProps {
  part: number;
  whole: number;
}

/** Only illustrates a figure, which must be written beside it. */
export function Meter({ part, whole }: MeterProps): ReactElement {
  const width = `${whole > 0 ? (100 * part) / whole : 0}%`;
  return (
    <span aria-hidden className="block h-1.5 overflow-hidden rounded-full bg-sunken">
      <span className="block h-full rounded-full" style={{ width, background: chartColour(1) }} />
    </span>
  );
}
