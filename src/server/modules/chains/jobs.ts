import { instantOf } from '../../platform/clock.ts';
import { NO_TENANT } from '../../platform/database/database.ts';
import type { Job } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';
import { lockTenant } from '../outlets/with-outlet.ts';
import { applyDueChanges } from './changes.ts';

export async function applyMenuChanges({ database, clock, log }: Services, stopping?: AbortSignal): Promise<void> {
  const due = await database.read(NO_TENANT, ({ shared }) =>
    shared
      .selectFrom('menu_change_alarms')
      .select('restaurant_id')
      .distinct()
      .where('due_at', '<=', instantOf(clock()))
      .execute(),
  );
  for (const { restaurant_id: tenantId } of due) {
    if (stopping?.aborted) return;
    try {
      await database.write(tenantId, async (scope) => {
        await lockTenant(scope);
        await applyDueChanges(scope, clock());
      });
    } catch (error) {
      log.error({ err: error, tenant: tenantId }, 'applying menu changes failed');
    }
  }
}

export const CHAIN_JOBS: readonly Job[] = [{ name: 'menu changes', intervalMs: 10_000, run: applyMenuChanges }];
