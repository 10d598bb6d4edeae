import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { EXPIRING_SOON_DAYS } from '../../../domain/stock/batches.ts';
import { listExpiringStock } from '../../../protocol/routes/stock.ts';
import { useSettings } from '../../platform/office.ts';
import { useList } from '../../platform/queries.ts';
import type { StockItem } from '../../platform/stock.ts';
import { Money } from '../../ui/money.tsx';
import { Stat } from '../../ui/stat.tsx';
import { counted } from './words.ts';

const TILE = 'grid min-w-0 rounded-card *:hover:border-line-strong';

function named(things: readonly { name: string }[], otherwise: string): ReactElement {
  return (
    <span className="line-clamp-1 wrap-anywhere">
      {[...new Set(things.slice(0, 6).map(({ name }) => name))].join(', ') || otherwise}
    </span>
  );
}

export function StockStats({ items }: { items: readonly StockItem[] }): ReactElement {
  const { currency_code } = useSettings();
  const expiring = useList(listExpiringStock).data;
  const low = items.filter((item) => item.low);
  const uncosted = items.filter(({ rate, onHand }) => rate === null && onHand > 0).length;
  const hasLevels = items.some(({ par, reorderAt }) => par !== null || reorderAt !== null);
  return (
    <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
      <Link to="/stock/valuation" className={`${TILE} max-sm:col-span-2`}>
        <Stat
          label="Stock value"
          className="max-sm:flex max-sm:flex-wrap max-sm:items-baseline max-sm:justify-between max-sm:py-2.5! max-sm:*:mt-0! max-sm:*:last:w-full"
          value={
            <Money
              minor={sumBy(items, ({ valueMinor }) => valueMinor)}
              currency={currency_code}
              className="max-sm:text-xl"
            />
          }
          hint={
            uncosted > 0 ? (
              `Leaves out ${counted(uncosted, 'ingredient')} with no cost`
            ) : (
              <span className="max-sm:hidden">At average cost</span>
            )
          }
        />
      </Link>
      <Link to="/stock?show=low" className={TILE}>
        <Stat
          label="Running low"
          value={<span className={low.length > 0 ? 'text-warn' : undefined}>{low.length}</span>}
          hint={named(low, hasLevels ? 'All above their levels' : 'No levels set yet')}
        />
      </Link>
      <Link to="/stock/expiring" className={TILE}>
        <Stat
          label="Expiring"
          value={<span className={expiring?.length ? 'text-danger' : undefined}>{expiring?.length ?? '…'}</span>}
          hint={expiring && named(expiring, `None in ${EXPIRING_SOON_DAYS} days`)}
        />
      </Link>
    </div>
  );
}
