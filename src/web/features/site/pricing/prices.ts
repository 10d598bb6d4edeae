import { PLANS, type Plan } from '../../../../domain/billing/plans.ts';

/** What every one of these plans saves, at the least, when paid by the year. */
export function yearlySavingPercent(plans: readonly Plan[]): number {
  const savings = plans.map(
    (plan) => (100 * (plan.monthlyPriceMinor - plan.yearlyPriceMinor)) / plan.monthlyPriceMinor,
  );
  return Math.floor(Math.min(...savings));
}

/** From this many tables, paying by the outlet costs less. */
export const TABLES_TO_SWITCH =
  Math.floor(PLANS['per-outlet'].monthlyPriceMinor / PLANS['per-table'].monthlyPriceMinor) + 1;
