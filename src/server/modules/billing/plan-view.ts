import { type AddOn, addOnsFor, type Counts, type Plan, UNLIMITED } from '../../../domain/billing/plans.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import type { AddOnView, PlanView } from '../../../protocol/routes/subscriptions.ts';
import type { Gateways } from '../../platform/gateways/gateway.ts';

/** No plan limits orders, because selling never stops. */
export function limitsView(limits: Counts): PlanView['limits'] {
  return { ...limits, orders: UNLIMITED };
}

function addOnView({ monthlyPriceMinor, planIds: _, ...addOn }: AddOn): AddOnView {
  return { ...addOn, available: true, monthlyPrice: toMajor(monthlyPriceMinor) };
}

export function planView(
  { monthlyPriceMinor, yearlyPriceMinor, ...plan }: Plan,
  trialDays: number,
  gateways: Gateways,
): PlanView {
  return {
    ...plan,
    monthlyPrice: toMajor(monthlyPriceMinor),
    yearlyPrice: toMajor(yearlyPriceMinor),
    features: [...plan.features],
    limits: limitsView(plan.limits),
    addOns: addOnsFor(plan.id).map(addOnView),
    trialDays,
    payable: gateways[plan.currency] !== null,
  };
}
