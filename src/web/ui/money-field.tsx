import type { ComponentProps, ReactElement } from 'react';
import { CURRENCIES, type Currency } from '../../domain/money/currency.ts';
import { Field, type FieldOf, inputClass, splitField } from './field.tsx';

/** Holds text, so that "12." survives while it is typed. Callers parse it with `toMinor`. */
export function MoneyField(props: FieldOf<ComponentProps<'input'>> & { currency: Currency }): ReactElement {
  const [field, { size, currency, ...native }] = splitField(props);
  const { symbol } = CURRENCIES[currency];
  return (
    <Field {...field}>
      {(control) => (
        <div className="relative">
          <input
            type="text"
            inputMode="decimal"
            autoComplete="off"
            {...control}
            {...native}
            className={inputClass(size, symbol.length > 1 ? 'pl-10' : 'pl-7')}
          />
          <span className="pointer-events-none absolute inset-y-0 left-3 flex items-center text-muted">{symbol}</span>
        </div>
      )}
    </Field>
  );
}
