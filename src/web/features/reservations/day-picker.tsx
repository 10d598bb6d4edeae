import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { addDays } from '../../../domain/outlet/business-date.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { readDate } from '../../ui/report/dates.ts';
import { TextField } from '../../ui/text-field.tsx';
import { useTrailingInput } from '../../ui/use-trailing-input.ts';

interface DayPickerProps {
  date: string;
  /** Undefined is today, whichever day that becomes. */
  onChange: (date: string | undefined) => void;
}

export function DayPicker({ date, onChange }: DayPickerProps): ReactElement {
  return (
    <div className="flex items-center gap-1.5 max-sm:grow">
      <IconButton
        variant="secondary"
        label="Day before"
        icon={ChevronLeft}
        onClick={() => onChange(addDays(date, -1))}
      />
      <TextField
        hideLabel
        label="Day"
        type="date"
        className="grow"
        {...useTrailingInput(date)}
        onChange={({ target }) => readDate(target.value) && onChange(target.value)}
      />
      <IconButton
        variant="secondary"
        label="Day after"
        icon={ChevronRight}
        onClick={() => onChange(addDays(date, 1))}
      />
      <Button onClick={() => onChange(undefined)}>Today</Button>
    </div>
  );
}
