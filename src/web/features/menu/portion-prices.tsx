import type { ReactElement } from 'react';
import type { PricedBy } from '../../../domain/menu/menu.ts';
import { minorOf } from '../../../domain/money/codec.ts';
import { Money } from '../../ui/money.tsx';
import { useMenuStanding } from './use-menu.ts';

interface PortionPricesProps {
  portions: readonly { name: string; price: number }[];
  pricedBy?: PricedBy;
}

export function PortionPrices({ portions, pricedBy }: PortionPricesProps): ReactElement {
  const { currency } = useMenuStanding();
  if (pricedBy === 'open') return <span className="text-muted">Open price</span>;
  return (
    <span className="grid justify-items-end">
      {portions.map(({ name, price }) => (
        <span key={`${name} ${price}`} className="flex items-end gap-x-2 font-medium max-sm:flex-col sm:items-baseline">
          {name && <span className="max-w-16 truncate text-xs font-normal text-muted sm:max-w-32">{name}</span>}
          <Money minor={minorOf(price)} currency={currency} />
          {pricedBy === 'weight' && <span className="text-xs font-normal text-muted">per kg</span>}
        </span>
      ))}
    </span>
  );
}
