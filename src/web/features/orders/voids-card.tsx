import type { ReactElement } from 'react';
import type { OrderView } from '../../../protocol/routes/order-view.ts';
import { listStaff } from '../../../protocol/routes/staff.ts';
import { useCan, useSettings } from '../../platform/office.ts';
import { useList } from '../../platform/queries.ts';
import { Badge } from '../../ui/badge.tsx';
import { Card } from '../../ui/card.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { formatInstant } from '../../ui/report/dates.ts';
import { Entry } from './entry.tsx';

export function VoidsCard({ order }: { order: OrderView }): ReactElement | null {
  const { time_zone: timeZone } = useSettings();
  const staff = useList(listStaff, {}, { enabled: useCan('staff.manage') && order.voids.length > 0 }).data;
  if (order.voids.length === 0) return null;

  function credit(words: string, staffId: string | null): string {
    const person = staff?.find(({ id }) => id === staffId);
    return person ? ` · ${words} ${person.name}` : '';
  }

  return (
    <Card title="Voids" flush>
      <ul aria-label="Voids" className="divide-y">
        {order.voids.map((entry) => (
          <Entry
            key={`${entry.item_id} ${entry.created_at}`}
            title={
              <>
                {`${entry.quantity} × ${entry.name}`} {entry.after_cooking && <Badge tone="warn">After cooking</Badge>}
              </>
            }
            amount={<Amount major={entry.amount} currency={order.currency} className="text-muted line-through" />}
          >
            <p className="text-ink">{entry.reason}</p>
            {formatInstant(entry.created_at, timeZone)}
            {credit('by', entry.staff_id)}
            {credit('approved by', entry.approved_by)}
          </Entry>
        ))}
      </ul>
    </Card>
  );
}
