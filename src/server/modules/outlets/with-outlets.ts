import type { Scope } from '../../platform/database/scope.ts';
import { type OutletTx, withOutlet } from './with-outlet.ts';

/** Holds two outlets at once. They are locked in the order of their ids, and handed over in the order given. */
export function withOutlets<Result>(
  scope: Scope,
  [oneId, otherId]: readonly [string, string],
  work: (one: OutletTx, other: OutletTx) => Promise<Result>,
): Promise<Result> {
  if (oneId === otherId) throw new Error('One outlet cannot be held twice');
  if (oneId > otherId) return withOutlets(scope, [otherId, oneId], (other, one) => work(one, other));
  return withOutlet(scope, oneId, (one) => withOutlet(scope, otherId, (other) => work(one, other)));
}
