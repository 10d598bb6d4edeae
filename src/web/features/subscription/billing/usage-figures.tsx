import type { ReactElement } from 'react';
import { UNLIMITED } from '../../../../domain/billing/plans.ts';
import type { UsageView } from '../../../../protocol/routes/subscriptions.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Meter } from '../../../ui/charts/meter.tsx';
import { formatCount } from '../../../ui/report/words.ts';
import { moneyText } from '../wording.ts';

const COUNTED = [
  ['tables', 'Tables'],
  ['staff', 'Staff Accounts'],
  ['outlets', 'Outlets'],
  ['orders', 'Orders This Month'],
] as const;

export function UsageFigures({
  usage: { currentPeriod, limits, revenueCurrency },
}: {
  usage: UsageView;
}): ReactElement {
  return (
    <>
      <ul aria-label="Usage" className="grid gap-3">
        {COUNTED.map(([name, label]) => {
          const [used, limit] = [currentPeriod[name], limits[name]];
          const isLimited = limit !== UNLIMITED;
          return (
            <li key={name} className="grid gap-1.5">
              <p className="flex items-baseline gap-2">
                <span className="grow text-muted">{label}</span>
                {isLimited && used >= limit && <Badge tone="warn">At the limit</Badge>}
                <span className="font-medium">
                  {formatCount(used)} / {isLimited ? formatCount(limit) : 'Unlimited'}
                </span>
              </p>
              {isLimited && <Meter part={Math.min(used, limit)} whole={limit} />}
            </li>
          );
        })}
        <li className="flex items-baseline justify-between gap-2">
          <span className="text-muted">Revenue This Month</span>
          <span className="font-medium">{moneyText(currentPeriod.revenue, revenueCurrency)}</span>
        </li>
      </ul>
      <p className="mt-4 text-sm text-muted">One owner is not counted as staff.</p>
    </>
  );
}
