import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Card } from '../../ui/card.tsx';
import { Meter } from '../../ui/charts/meter.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { formatCount } from '../../ui/report/words.ts';
import type { Dashboard } from './dashboard.ts';

const SHOWN = 7;

export function BestSellers({ dashboard }: { dashboard: Dashboard }): ReactElement {
  const { top_items: items, currency, from, to } = dashboard;
  return (
    <Card
      title="Best sellers"
      actions={
        <Link to={`/reports?from=${from}&to=${to}&view=items`} className="link">
          All items
        </Link>
      }
    >
      <ol aria-label="Best sellers" className="grid grid-cols-1 gap-3.5">
        {items.slice(0, SHOWN).map((item) => (
          <li key={item.name}>
            <div className="mb-1 flex items-baseline gap-2">
              <span className="min-w-0 grow truncate font-medium">{item.name}</span>
              <span className="text-xs whitespace-nowrap text-muted">
                {formatCount(item.quantity)} sold · <Amount major={item.revenue} currency={currency} />
              </span>
            </div>
            <Meter part={item.quantity} whole={items[0]?.quantity ?? 0} />
          </li>
        ))}
      </ol>
    </Card>
  );
}
