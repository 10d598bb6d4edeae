import type { Scope } from '../../platform/database/scope.ts';

/** The outlet's place on its feed: one row to read, and it moves with every order, table and booking. */
export function revisionOf(scope: Scope, outletId: string): Promise<{ revision: number }> {
  return scope.select('outlets').select('position as revision').where('id', '=', outletId).executeTakeFirstOrThrow();
}
