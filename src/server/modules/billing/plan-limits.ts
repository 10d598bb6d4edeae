import { followUse } from '../../../domain/billing/change.ts';
import { allows, isNearLimit, wayPastLimit } from '../../../domain/billing/limits.ts';
import { longDate } from '../../../domain/billing/period.ts';
import { type Counts, PLANS, RESOURCES, type Resource } from '../../../domain/billing/plans.ts';
import type { SubscriptionStatus } from '../../../domain/billing/status.ts';
import { isRestricted, type Subscription } from '../../../domain/billing/subscription.ts';
import { limitsOf } from '../../../domain/billing/terms.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import { nearLimit } from './messages.ts';
import { countUse } from './use.ts';
import { type BillingContext, type BillingTx, withBilling } from './with-billing.ts';

function lapsed(status: SubscriptionStatus, resource: Resource): Refusal {
  const [cause, cure] =
    status === 'past_due'
      ? ['Your payment is past due', 'Pay it']
      : [`Your ${status === 'expired' ? 'free trial' : 'subscription'} has ended`, 'Choose a plan'];
  const message = `${cause}. ${cure} under Subscription & Billing to add ${resource}. Selling is not affected.`;
  return new Refusal(403, 'subscription_lapsed', message, { data: { resource, status } });
}

/** A plan that is waiting to start binds too, or its limits could be passed on the way in. */
export function requireRoom(subscription: Subscription, before: Counts, after: Counts, nowMs: number): void {
  const { status, terms: current, scheduled, period } = subscription;
  for (const resource of RESOURCES.filter((one) => after[one] > before[one])) {
    if (isRestricted(subscription, nowMs)) throw lapsed(status, resource);
    const terms = [current, scheduled].find((one) => one && !allows(limitsOf(one), resource, after[resource]));
    if (!terms) continue;
    const { message, planId } = wayPastLimit(terms, resource, after[resource]);
    const move = terms === current ? '' : `You move to ${PLANS[terms.planId].name} on ${longDate(period.endMs)}. `;
    const data = { resource, limit: limitsOf(terms)[resource], planId };
    throw new Refusal(403, 'plan_limit', move + message, { data });
  }
}

async function warnNearLimits(billing: BillingTx, before: Counts, after: Counts): Promise<void> {
  for (const resource of RESOURCES.filter((one) => after[one] > before[one])) {
    const { terms, warnedOf } = billing.subscription;
    if (warnedOf.includes(resource) || !isNearLimit(limitsOf(terms), resource, after[resource])) continue;
    await billing.tell(nearLimit(terms, resource, after[resource]));
    billing.subscription = { ...billing.subscription, warnedOf: [...warnedOf, resource] };
  }
}

/**
 * For work that adds or removes tables, staff or outlets. It counts under the tenant's lock before and after, and a
 * refusal undoes the work. It comes before any outlet is held.
 */
export function withinPlan<Result>(context: BillingContext, work: () => Promise<Result>): Promise<Result> {
  const { services, scope, nowMs } = context;
  if (services.selfHosted) return work();
  async function counted(billing: BillingTx): Promise<Result> {
    const before = await countUse(scope);
    const result = await work();
    const after = await countUse(scope);
    requireRoom(billing.subscription, before, after, nowMs);
    billing.subscription = followUse(billing.subscription, after, nowMs);
    await warnNearLimits(billing, before, after);
    return result;
  }
  return withBilling(context, counted, work);
}
