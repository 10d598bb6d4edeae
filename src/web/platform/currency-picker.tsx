import { clsx } from 'clsx';
import { type ReactElement, useRef, useState } from 'react';
import { CURRENCIES, CURRENCY_CODES, type Currency } from '../../domain/money/currency.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { SelectField } from '../ui/select-field.tsx';
import { changeCurrency, useCurrency } from './currency.ts';

export const CURRENCY_OPTIONS = CURRENCY_CODES.map((code) => ({
  value: code,
  label: `${CURRENCIES[code].name} (${CURRENCIES[code].symbol})`,
}));

/** For whoever may change their restaurant's settings this changes what it sells in, so they are asked first. */
export function CurrencyPicker({ className }: { className?: string }): ReactElement {
  const { currency, restaurant, changesRestaurant, failure } = useCurrency();
  const [proposed, setProposed] = useState<Currency | null>(null);
  const select = useRef<HTMLSelectElement>(null);

  function choose(code: Currency): void {
    if (changesRestaurant) setProposed(code === currency ? null : code);
    else void changeCurrency(code);
  }

  function settle(code: Currency | null): void {
    if (code) void changeCurrency(code);
    setProposed(null);
    select.current?.focus();
  }

  return (
    <div className={clsx('grid grid-cols-1 gap-3', className)}>
      <SelectField
        ref={select}
        label="Currency"
        hint="Prices are not converted."
        options={CURRENCY_OPTIONS}
        value={proposed ?? currency}
        onChange={({ target }) => choose(target.value as Currency)}
      />
      {proposed && (
        <Notice
          tone="warn"
          title={`Change the currency of ${restaurant.name}?`}
          action={
            <>
              <Button size="sm" variant="primary" onClick={() => settle(proposed)}>
                Change currency
              </Button>
              <Button size="sm" onClick={() => settle(null)}>
                Cancel
              </Button>
            </>
          }
        >
          A dish at {CURRENCIES[currency].symbol}100 will sell at {CURRENCIES[proposed].symbol}100. Bills already issued
          keep their currency.
        </Notice>
      )}
      {failure && !proposed && (
        <Notice tone="warn" title={failure.title}>
          {failure.detail}
        </Notice>
      )}
    </div>
  );
}
