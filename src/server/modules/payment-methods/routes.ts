import {
  addPaymentMethod,
  beginCardSetup,
  listGateways,
  listPaymentMethods,
  type PaymentMethod,
  removePaymentMethod,
  setDefaultPaymentMethod,
  updatePaymentMethod,
} from '../../../protocol/routes/payment-methods.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import { gatewaysFor } from '../../platform/gateways/for-tenant.ts';
import { sliceOf } from '../../platform/http/paging.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import { bareRoute, preparedRoute, type Route, route } from '../../platform/http/route.ts';
import type { Services } from '../../platform/services.ts';
import { retryUnpaid } from '../../workflows/collect-payment.ts';
import { briefly } from './briefly.ts';
import { changeMethod, removeMethod } from './changes.ts';
import { gatewayViews, namesOf } from './gateways.ts';
import { type MethodRow, makeDefault, methodsOf, saveMethod, viewOf } from './methods.ts';
import { newCardIn } from './new-card.ts';
import { beginSetup } from './setups.ts';
import { webhookRoutes } from './webhook-routes.ts';

/** Counted with Pay Now, or switching between two cards would be a way to try them without end. */
async function retryWithinLimit(services: Services, tenantId: string): Promise<void> {
  try {
    await attempt(services, { payNow: tenantId });
  } catch (error) {
    if (error instanceof Refusal) return;
    throw error;
  }
  await retryUnpaid(services, tenantId);
}

/** Answers for which work was done. One that is replayed for an Idempotency-Key is a copy, and must do nothing more. */
const fresh = new WeakSet<PaymentMethod>();

function changed(method: MethodRow, nowMs: number): PaymentMethod {
  const view = viewOf(method, nowMs);
  fresh.add(view);
  return view;
}

/** Once the route has committed a change to a default method, tries anything unpaid with it. */
function thenCollecting({ endpoint, answer }: Route): Route {
  return {
    endpoint,
    async answer(call: { services: Services; caller: Caller }) {
      const { services, caller } = call;
      const method = (await answer(call as never)) as PaymentMethod;
      if (method.isDefault && fresh.has(method))
        await briefly(services.log, retryWithinLimit(services, caller.tenantId));
      return method;
    },
  };
}

const add = preparedRoute(
  addPaymentMethod,
  async ({ services, caller: { tenantId }, body, nowMs }) => {
    await attempt(services, { paymentMethod: tenantId });
    const gateways = await services.database.read(tenantId, (scope) => gatewaysFor(scope, services.gateways));
    return newCardIn(gateways, tenantId, body, nowMs);
  },
  async ({ scope, body, nowMs }, { gateway, card }) => {
    const method = await saveMethod(scope, gateway, card, nowMs);
    return changed(body.isDefault ? await makeDefault(scope, method.id) : method, nowMs);
  },
);

const update = bareRoute(updatePaymentMethod, async ({ services, caller, params, body, nowMs }) =>
  changed(await changeMethod(services, caller.tenantId, params.id, body, nowMs), nowMs),
);

const setDefault = route(setDefaultPaymentMethod, async ({ scope, params, nowMs }) =>
  changed(await makeDefault(scope, params.id), nowMs),
);

export const paymentMethodRoutes: Route[] = [
  // Cards saved in test mode drop out of sight once there are keys, since nothing can charge them.
  route(listPaymentMethods, async ({ scope, services, query, nowMs }) => {
    const methods = await methodsOf(scope, namesOf(await gatewaysFor(scope, services.gateways)));
    return sliceOf(
      methods.map((method) => viewOf(method, nowMs)),
      query,
    );
  }),

  route(listGateways, async ({ scope, services }) => gatewayViews(await gatewaysFor(scope, services.gateways))),

  preparedRoute(
    beginCardSetup,
    async ({ services, caller: { tenantId }, body, nowMs }) => {
      await attempt(services, { paymentMethod: tenantId });
      return beginSetup(services, tenantId, body.gateway, nowMs);
    },
    async (_, setup) => setup,
  ),

  ...[add, update, setDefault].map(thenCollecting),

  bareRoute(removePaymentMethod, async ({ services, caller, params: { id }, nowMs }) => {
    await removeMethod(services, caller.tenantId, id, nowMs);
    return { id, deleted: true as const };
  }),

  ...webhookRoutes,
];
