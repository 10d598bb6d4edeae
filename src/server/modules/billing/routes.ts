import { DEFAULT_PLAN_ID, NO_LIMITS, PLANS } from '../../../domain/billing/plans.ts';
import { newTrial } from '../../../domain/billing/subscription.ts';
import { limitsOf } from '../../../domain/billing/terms.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import {
  getStanding,
  getSubscription,
  getUsage,
  listBillingHistory,
  listPlans,
  type PreviewView,
  previewChange,
} from '../../../protocol/routes/subscriptions.ts';
import { NO_TENANT } from '../../platform/database/database.ts';
import { gatewaysFor, serverCharging } from '../../platform/gateways/for-tenant.ts';
import { bareRoute, type Route, route, type ScopedCall } from '../../platform/http/route.ts';
import { changeRoutes } from './change-routes.ts';
import { invoiceView } from './invoice-view.ts';
import { pageOfInvoices } from './invoices.ts';
import { operatorBillingRoutes } from './operator-routes.ts';
import { limitsView, planView } from './plan-view.ts';
import { preview } from './preview.ts';
import { situationOf } from './situation.ts';
import { currentView, standingView } from './subscription-view.ts';
import { findSubscription, noSubscription } from './subscriptions.ts';
import { countUse, tradeThisMonth } from './use.ts';
import { withBilling } from './with-billing.ts';

/** Subscribing starts a trial and then chooses its plan. */
async function previewSubscribing({
  services,
  scope,
  body,
  nowMs,
}: ScopedCall<typeof previewChange>): Promise<PreviewView> {
  if (!body.planId) noSubscription();
  const gateways = await gatewaysFor(scope, services.gateways);
  const situation = await situationOf(scope, gateways, nowMs);
  return preview(newTrial('', DEFAULT_PLAN_ID, services.trialDays, situation.use, nowMs), body, situation, gateways);
}

export const billingRoutes: Route[] = [
  bareRoute(listPlans, async ({ services }) => {
    const { gateways } = await services.database.read(NO_TENANT, (scope) => serverCharging(scope, services.gateways));
    return Object.values(PLANS).map((plan) => planView(plan, services.trialDays, gateways));
  }),

  route(getSubscription, async (call) => (await currentView(call)) ?? noSubscription()),

  route(getStanding, async ({ scope, nowMs }) => {
    const subscription = await findSubscription(scope);
    return subscription && standingView(subscription, nowMs);
  }),

  route(getUsage, async ({ scope, caller, nowMs }) => {
    const [subscription, use, { orders, revenueMinor, currency }] = await Promise.all([
      findSubscription(scope),
      countUse(scope),
      tradeThisMonth(scope, caller, nowMs),
    ]);
    return {
      currentPeriod: { ...use, orders, revenue: toMajor(revenueMinor) },
      limits: limitsView(subscription ? limitsOf(subscription.terms) : NO_LIMITS),
      revenueCurrency: currency,
    };
  }),

  route(previewChange, (call) =>
    withBilling(
      call,
      async (billing) => preview(billing.subscription, call.body, await billing.situation(), billing.gateways),
      () => previewSubscribing(call),
    ),
  ),

  route(listBillingHistory, ({ scope, query }) => pageOfInvoices(scope, query, invoiceView)),

  ...changeRoutes,
  ...operatorBillingRoutes,
];
