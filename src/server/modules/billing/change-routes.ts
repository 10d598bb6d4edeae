import { isBilled } from '../../../domain/billing/status.ts';
import {
  applyPromoCode,
  cancelSubscription,
  createSubscription,
  payNow,
  reactivateSubscription,
  removeAddOn,
  type SubscriptionView,
  setAddOn,
  updateSubscription,
} from '../../../protocol/routes/subscriptions.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import { clash, notFound } from '../../platform/http/refusal.ts';
import { preparedRoute, type Route, type ScopedCall } from '../../platform/http/route.ts';
import { cancel, changeAddOn, changePlan, payWhatIsOwed, reactivate } from '../../workflows/change-subscription.ts';
import { redeem } from './promo-codes.ts';
import { isEmpty } from './quote.ts';
import { subscriptionView } from './subscription-view.ts';
import { noSubscription, startTrial } from './subscriptions.ts';
import { type OwnersCall, thenCollecting } from './then-collecting.ts';
import { type BillingContext, type BillingTx, withBilling } from './with-billing.ts';

function limited(
  limit: 'planChange' | 'promoCode' | 'payNow',
): (call: Pick<OwnersCall, 'services' | 'caller'>) => Promise<unknown> {
  return ({ services, caller }) => attempt(services, { [limit]: caller.tenantId });
}

/** Does the work and answers with the subscription. An id in the path must be that of the caller's own. */
function changing(
  call: BillingContext & { params: { id?: string } },
  work: (billing: BillingTx) => Promise<void>,
  otherwise: () => Promise<SubscriptionView> = noSubscription,
): Promise<SubscriptionView> {
  const { id } = call.params;
  async function change(billing: BillingTx): Promise<SubscriptionView> {
    if (id !== undefined && id !== billing.subscription.id) throw notFound('That subscription');
    await work(billing);
    return subscriptionView(call, billing.subscription);
  }
  return withBilling(call, change, otherwise);
}

function subscribe(call: ScopedCall<typeof createSubscription>): Promise<SubscriptionView> {
  const { services, scope, body, nowMs } = call;
  async function choose(billing: BillingTx): Promise<void> {
    if (isBilled(billing.subscription.status)) {
      throw clash(
        'planId',
        'already_subscribed',
        'This restaurant already has a subscription. Change its plan instead',
      );
    }
    await changePlan(billing, body);
  }
  return changing(call, choose, async () => {
    await startTrial(scope, { trialDays: services.trialDays }, nowMs);
    return changing(call, choose);
  });
}

const planChange = limited('planChange');

export const changeRoutes: Route[] = [
  preparedRoute(createSubscription, planChange, subscribe),

  preparedRoute(updateSubscription, planChange, (call) =>
    changing(call, async (billing) => (isEmpty(call.body) ? undefined : changePlan(billing, call.body))),
  ),

  preparedRoute(cancelSubscription, planChange, (call) =>
    changing(call, (billing) => cancel(billing, call.body.cancel_at_cycle_end)),
  ),

  preparedRoute(reactivateSubscription, planChange, (call) =>
    changing(call, (billing) => reactivate(billing, call.body)),
  ),

  preparedRoute(setAddOn, planChange, (call) =>
    changing(call, (billing) => changeAddOn(billing, call.params.addOnId, call.body)),
  ),

  preparedRoute(removeAddOn, planChange, (call) =>
    changing(call, (billing) => changeAddOn(billing, call.params.addOnId, { quantity: 0 })),
  ),

  preparedRoute(payNow, limited('payNow'), (call) => changing(call, payWhatIsOwed)),

  preparedRoute(applyPromoCode, limited('promoCode'), (call) =>
    changing(call, async (billing) => {
      const promo = await redeem(call.scope, billing.subscription, call.body.code, call.nowMs);
      billing.subscription = { ...billing.subscription, promo };
    }),
  ),
].map(thenCollecting);
