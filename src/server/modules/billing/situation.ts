import type { BillingMode } from '../../../domain/billing/invoice.ts';
import { BILLING_CURRENCIES } from '../../../domain/billing/plans.ts';
import type { Situation, Subscription } from '../../../domain/billing/subscription.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { TEST_MODE } from '../../platform/gateways/for-tenant.ts';
import type { Gateways } from '../../platform/gateways/gateway.ts';
import { defaultMethod } from '../payment-methods/methods.ts';
import { invoiceOf, owedInvoices } from './invoices.ts';
import { countUse } from './use.ts';

/** How one restaurant is charged. */
export interface Charging {
  mode: BillingMode;
  gateways: Gateways;
}

/** If the keys go missing, a live subscription has no gateway: a test card must not settle a real invoice. */
export async function chargingOf(scope: Scope, configured: Gateways, subscription: Subscription): Promise<Charging> {
  const { demo_expires_at } = await scope.shared
    .selectFrom('tenants')
    .select('demo_expires_at')
    .where('id', '=', scope.tenantId)
    .executeTakeFirstOrThrow();
  if (demo_expires_at !== null) return { mode: 'demo', gateways: TEST_MODE };
  if (configured.INR?.name !== 'test') return { mode: 'live', gateways: configured };
  if (subscription.mode === 'live') return { mode: 'live', gateways: { INR: null, USD: null } };
  return { mode: 'test', gateways: configured };
}

export async function situationOf(scope: Scope, gateways: Gateways, nowMs: number): Promise<Situation> {
  const [use, owed, methods] = await Promise.all([
    countUse(scope),
    owedInvoices(scope),
    Promise.all(
      BILLING_CURRENCIES.map((currency) => gateways[currency] && defaultMethod(scope, gateways[currency].name)),
    ),
  ]);
  return {
    nowMs,
    use,
    debts: owed.filter(({ status }) => status === 'unpaid').map(invoiceOf),
    canPayIn: BILLING_CURRENCIES.filter((_, index) => methods[index]),
  };
}
