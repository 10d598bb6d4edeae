import { sumBy } from '../money/arithmetic.ts';
import type { BillingLine } from './invoice.ts';
import {
  ADD_ON_IDS,
  ADD_ONS,
  type AddOnId,
  type BillingCurrency,
  type Counts,
  type Cycle,
  MONTHS_IN,
  PLANS,
  type PlanId,
  periodPriceMinor,
} from './plans.ts';

/** What a restaurant is buying. */
export interface Terms {
  planId: PlanId;
  cycle: Cycle;
  /** The tables or outlets paid for, and 1 on a plan with one price. */
  quantity: number;
  /** The owner asked for more than are in use. The quantity stays until use reaches it, and follows use from there. */
  boughtAhead: boolean;
  addOns: Partial<Record<AddOnId, number>>;
}

export function currencyOf({ planId }: Terms): BillingCurrency {
  return PLANS[planId].currency;
}

/** The least that can be paid for. */
export function unitsInUse(planId: PlanId, use: Counts): number {
  const { priceUnit } = PLANS[planId];
  return priceUnit === null ? 1 : Math.max(1, use[`${priceUnit}s`]);
}

export function followingUse(terms: Terms, use: Counts): Terms {
  const inUse = unitsInUse(terms.planId, use);
  return terms.boughtAhead && terms.quantity > inUse ? terms : { ...terms, quantity: inUse, boughtAhead: false };
}

export function addOnsOf({ addOns, cycle }: Terms): (BillingLine & { id: AddOnId })[] {
  return ADD_ON_IDS.flatMap((id) => {
    const quantity = addOns[id];
    if (!quantity) return [];
    const { name, monthlyPriceMinor } = ADD_ONS[id];
    return { id, description: name, quantity, amountMinor: quantity * MONTHS_IN[cycle] * monthlyPriceMinor };
  });
}

/** The plan and then each add-on, for a whole period. */
export function itemsOf(terms: Terms): BillingLine[] {
  const { planId, cycle, quantity } = terms;
  const plan = PLANS[planId];
  return [
    { description: `${plan.name}, ${cycle}`, quantity, amountMinor: quantity * periodPriceMinor(plan, cycle) },
    ...addOnsOf(terms).map(({ id: _, ...item }) => item),
  ];
}

export function totalOf(lines: readonly BillingLine[]): number {
  return sumBy(lines, ({ amountMinor }) => amountMinor);
}

export function priceMinorOf(terms: Terms): number {
  return totalOf(itemsOf(terms));
}

export function limitsOf({ planId, addOns }: Terms): Counts {
  const { limits } = PLANS[planId];
  return { ...limits, outlets: limits.outlets + (addOns['additional-location'] ?? 0) };
}
