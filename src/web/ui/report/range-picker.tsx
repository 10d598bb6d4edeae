import type { ReactElement, ReactNode } from 'react';
import { Chip } from '../chip.tsx';
import { DateRangeFields } from './date-range-fields.tsx';
import { presetsFor, type Range } from './presets.ts';

interface RangePickerProps {
  range: Range;
  today: string;
  onChange: (range: Range) => void;
  presets?: readonly (Range & { label: string })[];
  /** More fields, after the dates. */
  children?: ReactNode;
}

export function RangePicker({
  range,
  today,
  onChange,
  presets = presetsFor(today),
  children,
}: RangePickerProps): ReactElement {
  return (
    <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
      <fieldset className="min-w-0">
        <legend className="mb-1.5 text-sm font-medium">Period</legend>
        <div className="flex flex-wrap gap-2">
          {presets.map(({ label, from, to }) => (
            <Chip key={label} selected={from === range.from && to === range.to} onClick={() => onChange({ from, to })}>
              {label}
            </Chip>
          ))}
        </div>
      </fieldset>
      <div className="grid grid-cols-2 gap-3 max-md:w-full md:grid-flow-col md:grid-cols-none">
        <DateRangeFields range={range} onChange={(end, date) => date && onChange({ ...range, [end]: date })} />
        {children}
      </div>
    </div>
  );
}
