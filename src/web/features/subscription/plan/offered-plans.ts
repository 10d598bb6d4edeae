import { PLANS } from '../../../../domain/billing/plans.ts';
import { toMajor } from '../../../../domain/money/codec.ts';
import type { PlanView } from '../../../../protocol/routes/subscriptions.ts';

export type OfferedPlan = Omit<PlanView, 'limits' | 'addOns' | 'trialDays'>;

/** For when the server's list does not come. It is safe to choose from, since the server prices every change first. */
export const FALLBACK_PLANS: OfferedPlan[] = Object.values(PLANS).map((plan) => ({
  ...plan,
  monthlyPrice: toMajor(plan.monthlyPriceMinor),
  yearlyPrice: toMajor(plan.yearlyPriceMinor),
  features: [...plan.features],
  payable: true,
}));
