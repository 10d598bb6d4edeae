import { type Cycle, isPlanId, type PlanId } from '../../domain/billing/plans.ts';

export interface PlanChoice {
  planId: PlanId;
  cycle: Cycle;
}

/** What a button on the pricing page asked for. A plan that does not exist is no reason to turn a customer away. */
export function planChoiceIn(query: URLSearchParams): PlanChoice | undefined {
  const planId = query.get('plan');
  return isPlanId(planId) ? { planId, cycle: query.get('cycle') === 'yearly' ? 'yearly' : 'monthly' } : undefined;
}
