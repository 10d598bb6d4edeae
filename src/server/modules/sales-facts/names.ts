import { CHANNEL_STAFF } from '../../../domain/incoming/channel-staff.ts';
import type { SalesDimension } from '../../../domain/insight/dimensions.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { loadOutlets } from '../outlets/outlets.ts';

/** With those who have left. */
export async function waiterNames(scope: Scope): Promise<Map<string, string>> {
  const staff = await scope.select('staff').select(['id', 'name']).execute();
  return new Map([...CHANNEL_STAFF, ...staff].map(({ id, name }) => [id, name]));
}

/** For `labelOf`. */
export async function namesFor(
  scope: Scope,
  dimension: SalesDimension,
  outletIds: readonly string[],
): Promise<Map<string, string>> {
  if (dimension === 'waiter') return waiterNames(scope);
  if (dimension !== 'outlet' && !(dimension === 'table' && outletIds.length > 1)) return new Map();
  return new Map((await loadOutlets(scope, outletIds)).map(({ id, settings }) => [id, settings.name]));
}
