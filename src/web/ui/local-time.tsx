import type { ReactElement } from 'react';
import { formatInstant } from './report/dates.ts';

const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

/** An instant on the reader's own clock, for what belongs to no outlet. */
export function LocalTime({ instant, className }: { instant: string; className?: string }): ReactElement {
  return (
    <time dateTime={instant} className={className}>
      {formatInstant(instant, timeZone)}
    </time>
  );
}
