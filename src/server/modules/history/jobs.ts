import { NO_TENANT } from '../../platform/database/database.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { giveWay } from '../../platform/give-way.ts';
import type { Job } from '../../platform/jobs.ts';
import type { Services } from '../../platform/services.ts';
import { removeHistory } from '../sales-facts/history.ts';
import { abandonedBefore, stopWatching } from './imports.ts';
import { deleteMarks } from './marks.ts';

/** True when there is no more to do for now. Its first statement holds the import, so two servers take turns. */
async function clearPiece(scope: Scope, id: string, nowMs: number): Promise<boolean> {
  const held = await scope
    .update('sales_imports')
    .set((row) => ({
      state: row
        .case()
        .when('state', '=', 'running')
        .then('abandoned' as const)
        .else(row.ref('state'))
        .end(),
    }))
    .where('id', '=', id)
    .where('state', '!=', 'done')
    .where((row) => row('state', '!=', 'running').or('touched_at', '<', abandonedBefore(nowMs)))
    .returning('state')
    .executeTakeFirst();
  if (!held) return true;
  if (!(await removeHistory(scope, id)) || !(await deleteMarks(scope, id))) return false;
  if (held.state === 'abandoned') await scope.delete('sales_imports').where('id', '=', id).execute();
  await stopWatching(scope, id);
  return true;
}

/** Deletes the rows of imports that were undone, failed, or lost their server. */
export async function clearHiddenImports({ database, clock }: Services, stopping?: AbortSignal): Promise<void> {
  const hidden = await database.read(NO_TENANT, ({ shared }) =>
    shared.selectFrom('hidden_imports').selectAll().execute(),
  );
  for (const { id, restaurant_id: tenantId } of hidden) {
    let isClear = false;
    while (!isClear && !stopping?.aborted) {
      isClear = await database.write(tenantId, (scope) => clearPiece(scope, id, clock()));
      await giveWay();
    }
  }
}

export const HISTORY_JOBS: readonly Job[] = [{ name: 'hidden imports', intervalMs: 30_000, run: clearHiddenImports }];
