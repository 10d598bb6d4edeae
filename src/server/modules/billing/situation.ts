import { BILLING_CURRENCIES } from '../../../domain/billing/plans.ts';
import type { Situation } from '../../../domain/billing/subscription.ts';
import type { Scope } from '../../platform/database/scope.ts';
import type { Gateways } from '../../platform/gateways/gateway.ts';
import { defaultMethod } from '../payment-methods/methods.ts';
import { invoiceOf, owedInvoices } from './invoices.ts';
import { countUse } from './use.ts';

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
