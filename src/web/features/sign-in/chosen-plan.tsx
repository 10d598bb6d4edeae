import type { ReactElement } from 'react';
import { PLANS } from '../../../domain/billing/plans.ts';
import { formatMoney } from '../../../domain/money/currency.ts';
import type { PlanChoice } from '../../platform/plan-choice.ts';
import { Notice } from '../../ui/notice.tsx';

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
