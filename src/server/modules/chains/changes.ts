import type { Menu } from '../../../domain/menu/menu.ts';
import { type ChangeLine, linesThatFit, masterAfter, overridesAfter } from '../../../domain/menu/planned-change.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import { loadMenu, loadOverrides } from '../menu/queries.ts';
import { saveItems, saveOptionGroup, saveOverrides } from '../menu/store.ts';
import { tellOfMaster, tellOfOverrides } from './menu-news.ts';

// Whatever writes here holds the tenant.

export type ChangeRow = Rows['menu_changes'];

export function linesOf(row: Pick<ChangeRow, 'document'>): ChangeLine[] {
  return JSON.parse(row.document);
}

/** In the order in which they are applied. */
export async function waitingChanges(scope: Scope, dueBy = '9999'): Promise<{ row: ChangeRow; lines: ChangeLine[] }[]> {
  const waiting = scope
    .select('menu_changes')
    .selectAll()
    .where('state', '=', 'scheduled')
    .where('due_at', '<=', dueBy);
  return (await waiting.orderBy('due_at').orderBy('id').execute()).map((row) => ({ row, lines: linesOf(row) }));
}

export async function addChanges(scope: Scope, rows: readonly ChangeRow[]): Promise<void> {
  const alarms = rows.map(({ id, due_at }) => ({ restaurant_id: scope.tenantId, change_id: id, due_at }));
  await inBatches(rows, (batch) => scope.insert('menu_changes', batch));
  await inBatches(alarms, (batch) => scope.shared.insertInto('menu_change_alarms').values(batch));
}

/** The claim: false when it was no longer waiting. */
export async function endChange(
  scope: Scope,
  id: string,
  ending: Pick<ChangeRow, 'state' | 'ended_at'> & Partial<Pick<ChangeRow, 'ended_by' | 'skipped_count'>>,
): Promise<boolean> {
  const [ended] = await Promise.all([
    scope
      .update('menu_changes')
      .set(ending)
      .where('id', '=', id)
      .where('state', '=', 'scheduled')
      .returning('id')
      .executeTakeFirst(),
    scope.shared
      .deleteFrom('menu_change_alarms')
      .where('restaurant_id', '=', scope.tenantId)
      .where('change_id', '=', id)
      .execute(),
  ]);
  return ended !== undefined;
}

async function changeMaster(scope: Scope, before: Menu, lines: readonly ChangeLine[]): Promise<Menu> {
  const after = masterAfter(before, lines);
  await saveItems(
    scope,
    after.items.filter((item, index) => item !== before.items[index]),
  );
  for (const [index, group] of after.optionGroups.entries()) {
    if (group !== before.optionGroups[index]) await saveOptionGroup(scope, group);
  }
  return after;
}

async function changeOutlet(scope: Scope, outletId: string, master: Menu, lines: readonly ChangeLine[]): Promise<void> {
  const after = overridesAfter(await loadOverrides(scope, outletId), lines);
  const moved = new Set(lines.flatMap((line) => (line.kind === 'menu' ? line.subjectId : [])));
  for (const { id, offMenu } of master.items) {
    const own = after.get(id);
    // Put back as the master has it, an item follows the master again.
    if (moved.has(id) && own?.onMenu === !offMenu) after.set(id, { ...own, onMenu: undefined });
  }
  await saveOverrides(scope, outletId, after);
}

/** A change is claimed in the transaction that applies it, so it happens once or not at all. */
export async function applyDueChanges(scope: Scope, nowMs: number): Promise<void> {
  const due = await waitingChanges(scope, instantOf(nowMs));
  if (due.length === 0) return;
  let master = await loadMenu(scope);
  const touched = new Map<string | null, Set<string>>();
  for (const { row, lines: planned } of due) {
    const lines = linesThatFit(master, planned);
    const ending = {
      state: 'applied',
      ended_at: instantOf(nowMs),
      skipped_count: planned.length - lines.length,
    } as const;
    if (!(await endChange(scope, row.id, ending)) || lines.length === 0) continue;
    if (row.outlet_id === null) master = await changeMaster(scope, master, lines);
    else await changeOutlet(scope, row.outlet_id, master, lines);
    touched.set(
      row.outlet_id,
      new Set([...(touched.get(row.outlet_id) ?? []), ...lines.map((line) => line.subjectId)]),
    );
  }
  const itemIds = (outletId: string | null): string[] =>
    master.items.map(({ id }) => id).filter((id) => touched.get(outletId)?.has(id));
  // Outlets are locked in the order of their ids, and the master takes them all.
  if (touched.has(null)) await tellOfMaster(scope, itemIds(null), nowMs);
  for (const id of [...touched.keys()].filter((one) => one !== null).sort())
    await tellOfOverrides(scope, id, itemIds(id), nowMs);
}
