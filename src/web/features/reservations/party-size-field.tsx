import type { ReactElement } from 'react';
import { RESERVATION_LIMITS } from '../../../domain/reservation/reservation.ts';
import { Chip } from '../../ui/chip.tsx';
import { counted } from '../../ui/report/words.ts';
import { TextField } from '../../ui/text-field.tsx';

const USUAL_SIZES = [1, 2, 3, 4, 5, 6, 7, 8];

/** Null while it is empty or half typed. */
export function readPartySize(text: string): number | null {
  const size = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  return size >= 1 && size <= RESERVATION_LIMITS.partySize ? size : null;
}

interface PartySizeFieldProps {
  value: string;
  error: string | undefined;
  onChange: (value: string) => void;
}

export function PartySizeField({ value, error, onChange }: PartySizeFieldProps): ReactElement {
  return (
    <div className="grid grid-cols-[5rem_minmax(0,1fr)] items-start gap-3">
      <TextField
        label="Guests"
        inputMode="numeric"
        autoComplete="off"
        value={value}
        error={error}
        onChange={({ target }) => onChange(target.value)}
      />
      <div className="mt-6.5 grid grid-cols-4 gap-1.5 sm:grid-cols-8">
        {USUAL_SIZES.map((size) => (
          // The field beside them is quicker by keyboard.
          <Chip
            key={size}
            tabIndex={-1}
            aria-label={counted(size, 'guest')}
            selected={readPartySize(value) === size}
            onClick={() => onChange(String(size))}
            className="px-0!"
          >
            {size}
          </Chip>
        ))}
      </div>
    </div>
  );
}
