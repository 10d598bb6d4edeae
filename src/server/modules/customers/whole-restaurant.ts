import { type Caller, forbidden } from '../../platform/auth/caller.ts';
import type { Scope } from '../../platform/database/scope.ts';

/** Whoever is kept to some outlets may look after a guest, but not take away, erase or write to everybody's. */
export async function requireWholeRestaurant(
  scope: Scope,
  { outletIds }: Caller,
  message = 'Customers are shared with outlets where you do not work',
): Promise<void> {
  const other =
    outletIds && (await scope.select('outlets').select('id').where('id', 'not in', outletIds).executeTakeFirst());
  if (other) throw forbidden(message);
}
