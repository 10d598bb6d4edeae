import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Cycle, MONTHS_IN } from '../../../../domain/billing/plans.ts';
import { minorOf } from '../../../../domain/money/codec.ts';
import { formatMoney } from '../../../../domain/money/currency.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
import { moneyText } from '../wording.ts';
import type { OfferedPlan } from './offered-plans.ts';

interface PlanTileProps {
  plan: OfferedPlan;
  cycle: Cycle;
  isCurrent: boolean;
  /** Null for somebody who may only look. */
  onChoose: (() => void) | null;
}

function termsText({ monthlyPrice, yearlyPrice, currency }: OfferedPlan, cycle: Cycle): string {
  if (cycle === 'monthly') return 'Billed monthly';
  const yearMinor = MONTHS_IN.yearly * minorOf(yearlyPrice);
  const savedMinor = MONTHS_IN.yearly * minorOf(monthlyPrice) - yearMinor;
  return `${formatMoney(yearMinor, currency)} a year. Save ${formatMoney(savedMinor, currency)}`;
}

function Choose({ plan, isCurrent, onChoose }: PlanTileProps): ReactElement | null {
  if (!onChoose || (isCurrent && !plan.priceUnit)) return null;
  if (isCurrent) return <Button onClick={onChoose}>Change number of {plan.priceUnit}s</Button>;
  if (!plan.payable) return <p className="text-sm text-muted">Payment in {plan.currency} is not offered yet.</p>;
  return (
    <Button variant={plan.popular ? 'primary' : 'secondary'} onClick={onChoose}>
      Switch to this plan
    </Button>
  );
}

export function PlanTile(props: PlanTileProps): ReactElement {
  const { plan, cycle, isCurrent } = props;
  const price = cycle === 'yearly' ? plan.yearlyPrice : plan.monthlyPrice;
  return (
    <li
      aria-label={plan.name}
      className={clsx(
        'row-span-4 grid grid-cols-1 grid-rows-subgrid gap-3 rounded-card border p-4',
        isCurrent && 'border-brand ring-1 ring-brand',
      )}
    >
      <div>
        <div className="flex flex-wrap items-center justify-between gap-2">
          <h3 className="text-lg">{plan.name}</h3>
          {isCurrent && (
            <Badge solid tone="brand">
              Your plan
            </Badge>
          )}
          {!isCurrent && plan.popular && <Badge tone="brand">Most Popular</Badge>}
        </div>
        <p className="text-sm text-muted">{plan.description}</p>
      </div>
      <div>
        <p className="text-muted">
          <span className="font-display text-3xl font-bold text-ink">{moneyText(price, plan.currency)}</span>
          {plan.priceUnit && `/${plan.priceUnit}`}/month
        </p>
        <p className="text-sm text-muted">{termsText(plan, cycle)}</p>
      </div>
      <ul className="grid content-start gap-1.5 text-sm">
        {plan.features.map((feature) => (
          <li key={feature} className="flex gap-2">
            <Check aria-hidden className="mt-0.5 size-4 shrink-0 text-ok" />
            {feature}
          </li>
        ))}
      </ul>
      <Choose {...props} />
    </li>
  );
}
