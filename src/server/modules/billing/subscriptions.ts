import { type Cycle, DEFAULT_PLAN_ID, type PlanId } from '../../../domain/billing/plans.ts';
import { reminderAtMs } from '../../../domain/billing/reminder.ts';
import { hasEnded } from '../../../domain/billing/status.ts';
import { newTrial, type Subscription } from '../../../domain/billing/subscription.ts';
import { topUpAtMs } from '../../../domain/billing/top-up.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import { nextInvoiceDueAtMs } from './invoices.ts';
import { countUse } from './use.ts';

export async function findSubscription({ shared, tenantId }: Scope): Promise<Subscription | null> {
  const row = await shared
    .selectFrom('subscriptions')
    .select('document')
    .where('restaurant_id', '=', tenantId)
    .executeTakeFirst();
  return row ? JSON.parse(row.document) : null;
}

export function noSubscription(): never {
  throw new Refusal(404, 'not_found', 'This restaurant has no subscription');
}

/** It notes when the job should next come, so it follows every other billing write. The caller holds the tenant. */
export async function saveSubscription(scope: Scope, subscription: Subscription): Promise<void> {
  const { id, status, mode, terms, period } = subscription;
  const dues = [
    hasEnded(status) ? null : period.endMs,
    reminderAtMs(subscription),
    topUpAtMs(subscription),
    await nextInvoiceDueAtMs(scope),
  ].filter((atMs) => atMs !== null);
  const columns = {
    status,
    plan_id: terms.planId,
    mode,
    due_at_ms: dues.length > 0 ? Math.min(...dues) : null,
    document: JSON.stringify(subscription),
  };
  await scope.shared
    .insertInto('subscriptions')
    .values({ id, restaurant_id: scope.tenantId, ...columns })
    .onConflict((existing) => existing.column('id').doUpdateSet(columns))
    .execute();
}

export interface Trial {
  planId?: PlanId | undefined;
  cycle?: Cycle | undefined;
  trialDays: number;
}

/** For a restaurant that has no subscription, and that the caller holds or has just made. */
export async function startTrial(
  scope: Scope,
  { planId = DEFAULT_PLAN_ID, cycle = 'monthly', trialDays }: Trial,
  nowMs: number,
): Promise<void> {
  const trial = newTrial(newId(), planId, trialDays, await countUse(scope), nowMs);
  await saveSubscription(scope, { ...trial, terms: { ...trial.terms, cycle } });
}

/** The longest overdue first. */
export async function restaurantsDue({ shared }: Scope, nowMs: number): Promise<string[]> {
  const rows = await shared
    .selectFrom('subscriptions')
    .select('restaurant_id')
    .where('due_at_ms', '<=', nowMs)
    .orderBy('due_at_ms')
    .execute();
  return rows.map((row) => row.restaurant_id);
}

export async function restaurantsInTestMode({ shared }: Scope): Promise<string[]> {
  const rows = await shared.selectFrom('subscriptions').select('restaurant_id').where('mode', '=', 'test').execute();
  return rows.map((row) => row.restaurant_id);
}
