import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { LeakKind } from '../../../domain/leakage/kinds.ts';
import { type EvidenceView, listLeakageEvidence } from '../../../protocol/routes/leakage.ts';
import type { CallInput } from '../../platform/api.ts';
import { useCan, useSettings, useUser } from '../../platform/office.ts';
import { pathAt } from '../../platform/outlet.ts';
import { usePages } from '../../platform/pages.ts';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Amount } from '../../ui/report/amount.tsx';
import { formatInstant } from '../../ui/report/dates.ts';
import { ShowMore } from '../../ui/show-more.tsx';

const REFRESH_MS = 120_000;
const LINK = 'link inline-block min-h-6';

function Act({ one, namesPerson }: { one: EvidenceView; namesPerson: boolean }): ReactElement {
  const { time_zone: timeZone, outlet_id: here } = useSettings();
  const { outlets } = useUser();
  const opensOrders = useCan('orders.read');
  const path =
    (one.shift_id && `/cash-drawer/${one.shift_id}`) ?? (opensOrders && one.order_id && `/orders/${one.order_id}`);
  const isHere = one.outlet_id === here;
  const notes = [
    formatInstant(one.at, timeZone),
    !isHere && outlets.find(({ id }) => id === one.outlet_id)?.name,
    namesPerson && one.staff_name,
    one.approved_by_name && `allowed by ${one.approved_by_name}`,
  ];
  return (
    <li className="flex items-baseline justify-between gap-3 px-4 py-2.5 sm:px-5">
      <div className="min-w-0 wrap-anywhere">
        {!path && one.subject}
        {path && isHere && (
          <Link to={path} className={LINK}>
            {one.subject}
          </Link>
        )}
        {path && !isHere && (
          <a href={pathAt(one.outlet_id, path)} className={LINK}>
            {one.subject}
          </a>
        )}
        {one.reason && <p className="text-sm">“{one.reason}”</p>}
        <p className="text-xs text-muted">{notes.filter(Boolean).join(' · ')}</p>
      </div>
      {one.amount !== 0 && <Amount major={one.amount} currency={one.currency} className="font-medium" />}
    </li>
  );
}

type Query = NonNullable<CallInput<typeof listLeakageEvidence>['query']> & { kind: LeakKind };

export function EvidenceList({ query }: { query: Query }): ReactElement {
  const pages = usePages(listLeakageEvidence, query, { refreshMs: REFRESH_MS });
  return (
    <Card flush>
      <Loaded query={pages}>
        {(acts) =>
          acts.length === 0 ? (
            <EmptyState title="None on these dates" />
          ) : (
            <ul aria-label="Evidence" className="divide-y">
              {acts.map((one) => (
                <Act key={one.id} one={one} namesPerson={query.staff_id === undefined} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <ShowMore pages={pages}>Show earlier ones</ShowMore>
    </Card>
  );
}
