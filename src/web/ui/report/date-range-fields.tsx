import type { ReactElement } from 'react';
import { TextField } from '../text-field.tsx';
import { useTrailingInput } from '../use-trailing-input.ts';
import { readDate } from './dates.ts';

export interface DateRange {
  from?: string;
  to?: string;
}

export function isBackwards({ from, to }: DateRange): boolean {
  return from !== undefined && to !== undefined && to < from;
}

interface DateRangeFieldsProps {
  range: DateRange;
  onChange: (end: keyof DateRange, date: string | undefined) => void;
}

export function DateRangeFields({ range, onChange }: DateRangeFieldsProps): ReactElement {
  return (
    <>
      <TextField
        label="From"
        type="date"
        {...useTrailingInput(range.from ?? '')}
        onChange={(event) => onChange('from', readDate(event.target.value))}
      />
      <TextField
        label="To"
        type="date"
        {...useTrailingInput(range.to ?? '')}
        onChange={(event) => onChange('to', readDate(event.target.value))}
        error={isBackwards(range) ? 'Must not be before From' : null}
      />
    </>
  );
}
