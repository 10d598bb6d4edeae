import { MENU_LIMITS, type MenuItem } from '../../../domain/menu/menu.ts';
import { portionsLeft, withCount } from '../../../domain/menu/portions.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { limitReached } from '../../platform/http/refusal.ts';
import { recordEvent } from '../audit/record.ts';
import { saveAvailability } from '../menu/store.ts';
import { notify } from '../notifications/notify.ts';
import { withOutlet } from '../outlets/with-outlet.ts';
import { overruleStockOut } from '../recipes/stock-outs.ts';

// Callers hold the tenant: menu edits write the same rows before they take the outlet.

interface Edit {
  scope: Scope;
  caller: Caller;
  nowMs: number;
}

async function tellFloor({ scope, caller, nowMs }: Edit, item: MenuItem): Promise<void> {
  const notice = { title: `${item.name} is sold out`, message: `Marked by ${caller.name}.`, link: '/menu' };
  await notify(scope, { ...notice, type: 'sold_out', permission: 'menu.sold_out', outletId: caller.outletId }, nowMs);
}

/** A mark that lasts until it is lifted. The floor is told only if that is a change, which is what it returns. */
export async function changeAvailability(edit: Edit, item: MenuItem, available: boolean): Promise<boolean> {
  const { scope, caller, nowMs } = edit;
  const changed = await saveAvailability(scope, caller.outletId, [item.id], available);
  if (!available && changed.length > 0) await tellFloor(edit, item);
  return withOutlet(scope, caller.outletId, async (outlet) => {
    outlet.changed('sold_out');
    const today = stampAt(nowMs, outlet.settings).businessDate;
    const isOut = portionsLeft(outlet.portions, today).get(item.id) === 0;
    if (available && isOut) outlet.portions = withCount(outlet.portions, today, item.id, null);
    const wasStopped = available && (await overruleStockOut(outlet, item.id, nowMs));
    return changed.length > 0 || wasStopped || (available && isOut);
  });
}

/** A count that lasts for today. Whoever says that there is some, or stops counting, also lifts a lasting mark. */
export async function changeCount(edit: Edit, item: MenuItem, count: number | null): Promise<void> {
  const { scope, caller, nowMs } = edit;
  const lifted = count === 0 ? [] : await saveAvailability(scope, caller.outletId, [item.id], true);
  const earlier = await withOutlet(scope, caller.outletId, async (outlet) => {
    const today = stampAt(nowMs, outlet.settings).businessDate;
    const before = outlet.portions;
    outlet.portions = withCount(before, today, item.id, count);
    if (portionsLeft(outlet.portions, today).size > MENU_LIMITS.countedItems) {
      throw limitReached('portions_left', MENU_LIMITS.countedItems, 'counted items');
    }
    const wasStopped = count !== 0 && (await overruleStockOut(outlet, item.id, nowMs));
    if (lifted.length > 0 || wasStopped) outlet.changed('sold_out');
    return portionsLeft(before, today).get(item.id) ?? null;
  });
  if (count === earlier) return;
  if (count === 0) await tellFloor(edit, item);
  const left = {
    label: 'Portions left',
    before: earlier?.toString() ?? null,
    after: count?.toString() ?? 'Not counted',
  };
  await recordEvent(edit, { kind: 'menu', action: 'Counted what is left', subject: item.name, particulars: [left] });
}
