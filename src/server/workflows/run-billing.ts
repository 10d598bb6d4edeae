import pLimit from 'p-limit';
import { PERIOD_END, reminderAtMs } from '../../domain/billing/reminder.ts';
import { periodEnding } from '../modules/billing/messages.ts';
import { restaurantsDue, restaurantsInTestMode } from '../modules/billing/subscriptions.ts';
import { type BillingTx, writeBilling } from '../modules/billing/with-billing.ts';
import { NO_TENANT } from '../platform/database/database.ts';
import { movesMoney } from '../platform/gateways/for-tenant.ts';
import type { Services } from '../platform/services.ts';
import { collectDue } from './collect-payment.ts';

/** Enough that one slow gateway call holds nobody up, and few enough to leave the database to the tills. */
const RESTAURANTS_AT_ONCE = 4;

async function remind(billing: BillingTx): Promise<void> {
  const { subscription, nowMs } = billing;
  const atMs = reminderAtMs(subscription);
  if (atMs === null || atMs > nowMs) return;
  await billing.tell(periodEnding(subscription, await billing.situation()));
  billing.subscription = { ...subscription, warnedOf: [...subscription.warnedOf, PERIOD_END] };
}

async function bill(services: Services, tenantId: string): Promise<void> {
  try {
    // Holding a subscription is what ends a period that is over.
    await writeBilling(services, tenantId, remind);
    await collectDue(services, tenantId);
  } catch (error) {
    services.log.error({ err: error, tenantId }, 'billing failed for a restaurant');
  }
}

/** Ends and renews periods, reminds, and collects. It is safe to run at any time, and on several servers at once. */
export async function runBilling(services: Services, stopping?: AbortSignal): Promise<void> {
  if (services.selfHosted) return;
  const due = await services.database.read(NO_TENANT, async (scope) => [
    ...new Set([
      ...(await restaurantsDue(scope, services.clock())),
      // Holding one takes it live, which must not wait for a period bought with test money to end.
      ...(movesMoney(services.gateways) ? await restaurantsInTestMode(scope) : []),
    ]),
  ]);
  const inTurn = pLimit(RESTAURANTS_AT_ONCE);
  await Promise.all(due.map((tenantId) => inTurn(() => (stopping?.aborted ? undefined : bill(services, tenantId)))));
}
