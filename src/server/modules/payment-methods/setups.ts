import type { CardSetup } from '../../../protocol/routes/payment-methods.ts';
import { gatewaysFor } from '../../platform/gateways/for-tenant.ts';
import type { GatewayName } from '../../platform/gateways/gateway.ts';
import type { Payer, Provider } from '../../platform/gateways/provider.ts';
import type { Services } from '../../platform/services.ts';
import { accountOf } from '../account-settings/settings.ts';
import { requireProvider } from './gateways.ts';
import { methodsOf, requireRoom } from './methods.ts';

async function customerAt({ database }: Services, provider: Provider, payer: Payer): Promise<string> {
  const { account } = provider;
  const known = await database.read(payer.tenantId, (scope) =>
    scope.select('gateway_customers').select('customer_id').where('account', '=', account).executeTakeFirst(),
  );
  if (known) return known.customer_id;
  const customerId = await provider.createCustomer(payer);
  // Two requests at once may each make a customer. Either will do, since a card's token names its own.
  await database.write(payer.tenantId, (scope) =>
    scope
      .insert('gateway_customers', [{ account, customer_id: customerId }])
      .onConflict((existing) => existing.doNothing())
      .execute(),
  );
  return customerId;
}

export async function beginSetup(
  services: Services,
  tenantId: string,
  gateway: GatewayName,
  nowMs: number,
): Promise<CardSetup> {
  const [gateways, methods, account] = await services.database.read(tenantId, (scope) =>
    Promise.all([gatewaysFor(scope, services.gateways), methodsOf(scope, [gateway]), accountOf(scope)]),
  );
  const provider = requireProvider(gateways, gateway);
  // Before the owner has typed a card in, and the bank has agreed to it.
  requireRoom(methods);
  const payer = { tenantId, name: account.companyName, email: account.contactEmail, phone: account.contactPhone };
  return provider.beginSetup(payer, await customerAt(services, provider, payer), nowMs);
}
