import type { ReactElement } from 'react';
import { type Cycle, isPlanId, PLANS, type PlanId } from '../../../domain/billing/plans.ts';
import { formatMoney } from '../../../domain/money/currency.ts';
import { Notice } from '../../ui/notice.tsx';

export interface PlanChoice {
  planId: PlanId;
  cycle: Cycle;
}

/** What a button on the pricing page asked for. A plan that does not exist is no reason to turn a customer away. */
export function planChoiceIn(query: URLSearchParams): PlanChoice | undefined {
  const planId = query.get('plan');
  return isPlanId(planId) ? { planId, cycle: query.get('cycle') === 'yearly' ? 'yearly' : 'monthly' } : undefined;
}

export function ChosenPlan({ planId, cycle, trialDays }: PlanChoice & { trialDays: number }): ReactElement {
  const { name, currency, priceUnit, monthlyPriceMinor, yearlyPriceMinor } = PLANS[planId];
  const price = formatMoney(cycle === 'yearly' ? yearlyPriceMinor : monthlyPriceMinor, currency);
  return (
    <Notice tone="brand" title={`${name}: ${trialDays}-day free trial`}>
      Then {price} a month{priceUnit && ` for each ${priceUnit}`}, billed {cycle}. No card is needed now.{' '}
      <a href="/pricing" className="font-semibold underline underline-offset-3">
        Compare plans
      </a>
    </Notice>
  );
}
