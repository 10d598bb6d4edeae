import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import type { Measured } from '../../../domain/stock/ingredient.ts';
import { unitLabel, unitsOf } from '../../../domain/stock/quantity.ts';
import { Field, type FieldOf, inputClass, splitField } from '../field.tsx';

/** Text, so that "1." survives while it is typed. `toQuantity` reads it. */
export interface QuantityDraft {
  amount: string;
  unit: string;
}

type QuantityFieldProps = FieldOf<Omit<ComponentProps<'input'>, 'value' | 'onChange'>> & {
  /** Until one is chosen there are no units to offer. */
  ingredient: Measured | null | undefined;
  value: QuantityDraft;
  onChange: (value: QuantityDraft) => void;
};

/** A phone's number pad has only its own language's mark. Elsewhere "1,000" is refused, and never read as one. */
const DECIMAL_MARK = (1.5).toLocaleString().includes(',') ? ',' : '.';

export function QuantityField(props: QuantityFieldProps): ReactElement {
  const [field, { size, ingredient, value, onChange, ...native }] = splitField(props);
  const units = ingredient ? [...new Set([...unitsOf(ingredient), value.unit])].filter(Boolean) : [];
  const unit = value.unit || (ingredient?.unit ?? '');
  return (
    <Field {...field}>
      {(control) => (
        <div className="flex">
          <input
            type="text"
            inputMode="decimal"
            autoComplete="off"
            {...control}
            {...native}
            value={value.amount}
            onChange={({ target }) => onChange({ unit, amount: target.value.replace(DECIMAL_MARK, '.') })}
            className={inputClass(size, 'relative rounded-r-none px-2! text-right')}
          />
          <div className="relative -ml-px w-22 max-w-[48%] shrink-0">
            <select
              aria-label={ingredient ? `Unit of ${ingredient.name}` : 'Unit'}
              disabled={native.disabled || !ingredient}
              value={unit}
              onChange={({ target }) => onChange({ ...value, unit: target.value })}
              className={inputClass(size, 'appearance-none truncate rounded-l-none pr-6! pl-2.5!')}
            >
              {units.map((name) => (
                <option key={name} value={name}>
                  {unitLabel(name)}
                </option>
              ))}
            </select>
            <ChevronDown
              aria-hidden
              className="pointer-events-none absolute inset-y-0 right-1.5 my-auto size-4 text-muted"
            />
          </div>
        </div>
      )}
    </Field>
  );
}
