import type { Subscription } from '../../../domain/billing/subscription.ts';
import {
  createPromoCode,
  disablePromoCode,
  extendTrial,
  getRestaurantSubscription,
  listPromoCodes,
  listRestaurantInvoices,
  listSubscriptions,
  type SubscriptionSummary,
} from '../../../protocol/routes/operator-billing.ts';
import { instantOf } from '../../platform/clock.ts';
import { NO_TENANT } from '../../platform/database/database.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { pageOf } from '../../platform/http/paging.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { bareRoute, type Call, type Route } from '../../platform/http/route.ts';
import { writeOnce } from '../../platform/http/write-once.ts';
import { lengthenTrial } from '../../workflows/change-subscription.ts';
import { invoiceView } from './invoice-view.ts';
import { pageOfInvoices } from './invoices.ts';
import { addPromoCode, disable, promoCodeView } from './promo-codes.ts';
import { currentView, standingView, termsView } from './subscription-view.ts';
import { noSubscription, startTrial } from './subscriptions.ts';
import { withBilling } from './with-billing.ts';

async function requireRestaurant({ shared, tenantId }: Scope): Promise<void> {
  const found = await shared.selectFrom('tenants').select('id').where('id', '=', tenantId).executeTakeFirst();
  if (!found) throw notFound('That restaurant');
}

interface SummaryRow {
  id: string;
  restaurant_id: string;
  name: string;
  document: string;
}

function summaryRows(
  { shared }: Scope,
  { limit, cursor, status, planId }: Call<typeof listSubscriptions>['query'],
): Promise<SummaryRow[]> {
  let query = shared
    .selectFrom('subscriptions')
    .innerJoin('tenants', 'tenants.id', 'restaurant_id')
    .select(['subscriptions.id', 'restaurant_id', 'name', 'document'])
    .where('demo_expires_at', 'is', null);
  if (status) query = query.where('status', '=', status);
  if (planId) query = query.where('plan_id', '=', planId);
  if (cursor) query = query.where('subscriptions.id', '<', cursor);
  return query
    .orderBy('subscriptions.id', 'desc')
    .limit(limit + 1)
    .execute();
}

function summaryOf({ id, restaurant_id, name, document }: SummaryRow, nowMs: number): SubscriptionSummary {
  const subscription: Subscription = JSON.parse(document);
  const { planId, planName, cycle, currency, price } = termsView(subscription.terms);
  const { status, currentPeriodEnd, cancelAtPeriodEnd, restricted } = standingView(subscription, nowMs);
  return {
    id,
    restaurantId: restaurant_id,
    restaurantName: name,
    planId,
    planName,
    cycle,
    currency,
    price,
    status,
    currentPeriodEnd,
    cancelAtPeriodEnd,
    restricted,
    createdAt: instantOf(subscription.createdAtMs),
  };
}

export const operatorBillingRoutes: Route[] = [
  bareRoute(listSubscriptions, async ({ services, query, nowMs }) => {
    const rows = await services.database.read(NO_TENANT, (scope) => summaryRows(scope, query));
    return pageOf(
      rows,
      query.limit,
      ({ id }) => id,
      (row) => summaryOf(row, nowMs),
    );
  }),

  bareRoute(getRestaurantSubscription, ({ services, params, nowMs }) =>
    services.database.read(params.id, async (scope) => {
      await requireRestaurant(scope);
      return currentView({ services, scope, nowMs });
    }),
  ),

  bareRoute(listRestaurantInvoices, ({ services, params, query }) =>
    services.database.read(params.id, async (scope) => {
      await requireRestaurant(scope);
      return pageOfInvoices(scope, query, invoiceView);
    }),
  ),

  bareRoute(extendTrial, (call) =>
    writeOnce(extendTrial, call, { callerId: call.caller.operatorId, tenantId: call.params.id }, async (scope) => {
      await requireRestaurant(scope);
      const { days } = call.body;
      await withBilling(
        { ...call, scope },
        async (billing) => lengthenTrial(billing, days),
        () => startTrial(scope, { trialDays: days }, call.nowMs),
      );
      return (await currentView({ ...call, scope })) ?? noSubscription();
    }),
  ),

  bareRoute(listPromoCodes, ({ services, query: { limit, cursor }, nowMs }) =>
    services.database.read(NO_TENANT, async ({ shared }) => {
      const all = shared
        .selectFrom('promo_codes')
        .selectAll()
        .orderBy('id', 'desc')
        .limit(limit + 1);
      const rows = await (cursor ? all.where('id', '<', cursor) : all).execute();
      return pageOf(
        rows,
        limit,
        ({ id }) => id,
        (row) => promoCodeView(row, nowMs),
      );
    }),
  ),

  bareRoute(createPromoCode, (call) =>
    writeOnce(createPromoCode, call, { callerId: call.caller.operatorId }, async (scope) =>
      promoCodeView(await addPromoCode(scope, call.body, call.nowMs), call.nowMs),
    ),
  ),

  bareRoute(disablePromoCode, ({ services, params, nowMs }) =>
    services.database.write(NO_TENANT, async (scope) => promoCodeView(await disable(scope, params.id, nowMs), nowMs)),
  ),
];
