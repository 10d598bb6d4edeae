import { clsx } from 'clsx';
import { memo, type ReactElement, useEffect, useRef } from 'react';
import type { MenuItem, OrderType } from '../../../../domain/menu/menu.ts';
import { portionPrice } from '../../../../domain/menu/price-line.ts';
import type { Currency } from '../../../../domain/money/currency.ts';
import { trimMoney } from '../../../ui/at-a-glance.ts';
import { Badge } from '../../../ui/badge.tsx';
import { DietMark } from '../../../ui/diet-mark.tsx';

interface MenuTileProps {
  item: MenuItem;
  orderType: OrderType;
  currency: Currency;
  colour: string | undefined;
  soldOut: boolean;
  /** How many are keyed in and not yet sent. */
  count: number;
  highlighted: boolean;
  onPick: (item: MenuItem) => void;
}

export const MenuTile = memo(function MenuTile({
  item,
  orderType,
  currency,
  colour,
  soldOut,
  count,
  highlighted,
  onPick,
}: MenuTileProps): ReactElement {
  const tile = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (highlighted) tile.current?.scrollIntoView({ block: 'nearest' });
  }, [highlighted]);

  const prices = item.portions.map((portion) => trimMoney(portionPrice(portion, orderType), currency));
  return (
    <button
      ref={tile}
      type="button"
      onClick={() => onPick(item)}
      aria-current={highlighted || undefined}
      style={{ borderLeftColor: colour }}
      className={clsx(
        'relative flex min-h-24 scroll-m-3 flex-col gap-1 rounded-card border border-l-4 p-2.5 text-left',
        soldOut ? 'bg-sunken text-muted' : 'shadow-card hover:border-line-strong active:bg-brand-soft',
        !soldOut && (count > 0 ? 'bg-brand-soft' : 'bg-surface'),
        highlighted && 'outline-3 outline-focus',
      )}
    >
      <span className="flex w-full items-start justify-between gap-2">
        <span
          className={clsx(
            'line-clamp-3 min-w-0 text-[0.9375rem]/tight font-semibold wrap-break-word',
            soldOut && 'line-through',
          )}
        >
          {item.name}
        </span>
        {item.pictureUrl && (
          <img
            src={item.pictureUrl}
            alt=""
            loading="lazy"
            onError={({ currentTarget }) => currentTarget.toggleAttribute('hidden', true)}
            className={clsx('size-11 shrink-0 rounded-lg object-cover', soldOut && 'grayscale')}
          />
        )}
      </span>
      <span className="mt-auto flex w-full items-end justify-between gap-2 text-xs/tight text-muted">
        <span className="line-clamp-2">
          {item.allergens.length > 0 && <span className="sr-only">Contains </span>}
          {item.allergens.join(', ')}
        </span>
        <span className="max-w-1/2 shrink-0 truncate font-medium">{item.shortCode}</span>
      </span>
      <span className="flex w-full flex-wrap items-center gap-x-1.5 text-sm">
        <DietMark diet={item.diet} />
        {soldOut ? (
          <Badge tone="danger">Sold out</Badge>
        ) : (
          <span className="font-medium">{prices.length > 2 ? `${prices[0]} +` : prices.join(' / ')}</span>
        )}
        {item.combo.length > 0 && !soldOut && <Badge tone="info">Combo</Badge>}
      </span>
      {count > 0 && (
        <span className="absolute -top-1.5 -right-1.5 min-w-6 rounded-full bg-brand px-1.5 text-center text-sm/6 font-bold text-on-brand">
          {count}
          <span className="sr-only"> added</span>
        </span>
      )}
    </button>
  );
});
