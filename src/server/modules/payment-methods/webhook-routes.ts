import { razorpayWebhook, stripeWebhook } from '../../../protocol/routes/payment-methods.ts';
import type { GatewayName } from '../../platform/gateways/gateway.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { bareRoute, type Route } from '../../platform/http/route.ts';
import { settleCharge } from '../../workflows/collect-payment.ts';
import { briefly } from './briefly.ts';
import { providerNamed } from './gateways.ts';

/** An event only says which charge to ask about, so one that comes twice, early, late or never does no harm. */
function webhook(endpoint: typeof stripeWebhook | typeof razorpayWebhook, gateway: GatewayName): Route {
  return bareRoute(endpoint, async ({ services, body, headers, nowMs }) => {
    const provider = providerNamed(services.gateways, gateway);
    if (!provider) throw notFound('That gateway', 'gateway');
    const hint = provider.readWebhook(body, headers, nowMs);
    if (hint) await briefly(services.log, settleCharge(services, hint));
    return { received: true as const };
  });
}

export const webhookRoutes: Route[] = [webhook(stripeWebhook, 'stripe'), webhook(razorpayWebhook, 'razorpay')];
