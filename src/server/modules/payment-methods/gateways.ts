import type { GatewayView } from '../../../protocol/routes/payment-methods.ts';
import type { BillingCurrency, GatewayName, Gateways } from '../../platform/gateways/gateway.ts';
import type { Provider } from '../../platform/gateways/provider.ts';
import { clash } from '../../platform/http/refusal.ts';

/** Each gateway once, with the currencies that it takes. */
export function gatewayViews(gateways: Gateways): GatewayView[] {
  const currencies = Object.keys(gateways) as BillingCurrency[];
  return [...new Set(Object.values(gateways))]
    .filter((gateway) => gateway !== null)
    .map((gateway) => ({
      name: gateway.name,
      currencies: currencies.filter((currency) => gateways[currency] === gateway),
      testMode: !gateway.provider?.live,
    }));
}

export function namesOf(gateways: Gateways): GatewayName[] {
  return gatewayViews(gateways).map(({ name }) => name);
}

export function providerNamed(gateways: Gateways, name: GatewayName): Provider | undefined {
  return Object.values(gateways).find((gateway) => gateway?.name === name)?.provider;
}

export function requireProvider(gateways: Gateways, name: GatewayName): Provider {
  const provider = providerNamed(gateways, name);
  if (!provider) throw clash('gateway', 'gateway_not_configured', `This restaurant is not billed through ${name}`);
  return provider;
}
