import type { ReactElement } from 'react';
import { minorOf } from '../../../domain/money/codec.ts';
import { useSettings } from '../../platform/office.ts';
import { Money } from '../../ui/money.tsx';

export function PortionPrices({ portions }: { portions: readonly { name: string; price: number }[] }): ReactElement {
  const currency = useSettings().currency_code;
  return (
    <span className="grid justify-items-end">
      {portions.map(({ name, price }) => (
        <span key={`${name} ${price}`} className="flex items-end gap-x-2 font-medium max-sm:flex-col sm:items-baseline">
          {name && <span className="max-w-16 truncate text-xs font-normal text-muted sm:max-w-32">{name}</span>}
          <Money minor={minorOf(price)} currency={currency} />
        </span>
      ))}
    </span>
  );
}
