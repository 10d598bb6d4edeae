import { ADD_ONS, PLANS } from '../../../domain/billing/plans.ts';
import { hasEnded } from '../../../domain/billing/status.ts';
import { entitlementsOf, type Subscription } from '../../../domain/billing/subscription.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import { findSubscription } from './subscriptions.ts';
import type { BillingContext } from './with-billing.ts';

type Context = Pick<BillingContext, 'services' | 'scope'>;

/** The subscription, if it is what keeps the restaurant from Advanced Analytics. */
async function lacking({ services, scope }: Context): Promise<Subscription | null> {
  const subscription = services.selfHosted ? null : await findSubscription(scope);
  if (!subscription || entitlementsOf(subscription).advancedAnalytics) return null;
  const tenant = await scope.shared
    .selectFrom('tenants')
    .select('demo_expires_at')
    .where('id', '=', scope.tenantId)
    .executeTakeFirstOrThrow();
  return tenant.demo_expires_at === null ? subscription : null;
}

/** For a job, which skips the restaurant. It only reads, so any scope will do. */
export async function hasAdvancedAnalytics(context: Context): Promise<boolean> {
  return (await lacking(context)) === null;
}

function wayIn({ status, terms }: Subscription): string {
  if (hasEnded(status)) return 'Choose a plan';
  const isOnSale = ADD_ONS['advanced-analytics'].planIds.includes(terms.planId);
  return isOnSale ? 'Add it' : `Move to ${PLANS.professional.name}, which includes it,`;
}

export async function requireAdvancedAnalytics(context: Context): Promise<void> {
  const subscription = await lacking(context);
  if (!subscription) return;
  const message = `Forecasts and scheduled reports are part of Advanced Analytics. ${wayIn(subscription)} under Subscription & Billing.`;
  throw new Refusal(403, 'add_on_required', message, { data: { addOnId: 'advanced-analytics' } });
}
