import type { OutletSettings } from '../../../domain/outlet/outlet.ts';
import type { Scope } from '../database/scope.ts';
import { type Caller, forbidden } from './caller.ts';

/** Every open outlet sells from the master menu, so somebody kept to some of them may not change it for the rest. */
export async function reachesMasterMenu(scope: Scope, { outletIds }: Caller): Promise<boolean> {
  if (outletIds === null) return true;
  const others = await scope.select('outlets').select('settings').where('id', 'not in', outletIds).execute();
  return others.every(({ settings }) => (JSON.parse(settings) as OutletSettings).closedAt);
}

export async function requireMasterMenu(scope: Scope, caller: Caller): Promise<void> {
  if (await reachesMasterMenu(scope, caller)) return;
  throw forbidden('The menu is shared with outlets where you do not work. Set your own prices under Outlets');
}
