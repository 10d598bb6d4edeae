import type { ReactElement } from 'react';
import { formatQuantity } from '../../../../domain/stock/quantity.ts';
import { listExpiringStock, listStockItems } from '../../../../protocol/routes/stock.ts';
import { getUsage } from '../../../../protocol/routes/stock-usage.ts';
import { useData, useList } from '../../../platform/queries.ts';
import { stockItemOf } from '../../../platform/stock.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Amount } from '../../../ui/report/amount.tsx';
import { counted } from '../../../ui/report/words.ts';
import { PACE, type WidgetProps } from '../dashboard.ts';
import { Figure, Live, Quiet, Rows } from './parts.tsx';

export function LowStock({ height }: WidgetProps): ReactElement {
  return (
    <Live query={useList(listStockItems, { query: { low: true } }, PACE.stock)}>
      {(items) => {
        if (items.length === 0) return <Quiet>Nothing is low.</Quiet>;
        const rows = items
          .map(stockItemOf)
          .map((item) => ({ key: item.id, name: item.name, value: `${formatQuantity(item, item.onHand)} left` }));
        return <Rows label="Low stock" height={height} rows={rows} />;
      }}
    </Live>
  );
}

export function Expiring({ height }: WidgetProps): ReactElement {
  return (
    <Live query={useList(listExpiringStock, {}, PACE.stock)}>
      {(batches) => {
        if (batches.length === 0) return <Quiet>Nothing expires in the next three days.</Quiet>;
        const rows = batches.map(({ id, name, days_left: left }) => ({
          key: id,
          name,
          value:
            left > 0 ? `in ${counted(left, 'day')}` : <Badge tone="danger">{left < 0 ? 'Expired' : 'Today'}</Badge>,
        }));
        return <Rows label="Expiring soon" height={height} rows={rows} />;
      }}
    </Live>
  );
}

export function FoodCost({ period: { from, to } }: WidgetProps): ReactElement {
  return (
    <Live query={useData(getUsage, { query: { from, to } }, PACE.slow)}>
      {({ actual, actual_percent: percent, expected_percent: expected, currency }) =>
        actual === 0 || percent === null ? (
          <Quiet>This appears once dishes with recipes are sold.</Quiet>
        ) : (
          <Figure value={`${percent}%`}>
            <span>
              <Amount major={actual} currency={currency} /> used, wasted or missing. Recipes come to {expected}% of
              sales
            </span>
          </Figure>
        )
      }
    </Live>
  );
}
