import { forgetExpiredSessions } from '../modules/accounts/sessions.ts';
import { accountsOfTenant, removeUser } from '../modules/accounts/users.ts';
import { forgetLapsedLimits } from '../platform/auth/rate-limits.ts';
import { instantOf } from '../platform/clock.ts';
import { NO_TENANT } from '../platform/database/database.ts';
import { TENANT_TABLES } from '../platform/database/schema.ts';
import type { Scope } from '../platform/database/scope.ts';
import { forgetOldKeys } from '../platform/http/idempotency.ts';
import type { Services } from '../platform/services.ts';
import { forgetOldChanges } from '../sync/feed.ts';

async function deleteTenant(scope: Scope): Promise<void> {
  for (const table of TENANT_TABLES) await scope.delete(table).execute();
  for (const account of await accountsOfTenant(scope)) await removeUser(scope, account.id);
  await scope.shared.deleteFrom('tenants').where('id', '=', scope.tenantId).execute();
}

/** Deletes what has expired. It is safe to run at any time, and on several servers at once. */
export async function tidyUp({ database, clock }: Services): Promise<void> {
  const nowMs = clock();
  const tenants = await database.write(NO_TENANT, async (scope) => {
    await forgetLapsedLimits(scope, nowMs);
    return scope.shared.selectFrom('tenants').select(['id', 'demo_expires_at']).execute();
  });
  for (const { id, demo_expires_at } of tenants) {
    await database.write(id, async (scope) => {
      if (demo_expires_at !== null && demo_expires_at <= instantOf(nowMs)) return deleteTenant(scope);
      await Promise.all([forgetExpiredSessions(scope, nowMs), forgetOldKeys(scope, nowMs), forgetOldChanges(scope)]);
    });
  }
}
