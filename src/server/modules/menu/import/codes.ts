import { inBatches, replacing, type Scope } from '../../../platform/database/scope.ts';
import { nameKey } from '../queries.ts';
import type { PlannedItem } from './plan-import.ts';

export interface MenuCode {
  code: string;
  itemId: string;
  portionId: string;
}

/** A later file's use of a code replaces an earlier one's. */
export async function saveMenuCodes(scope: Scope, planned: readonly PlannedItem[]): Promise<void> {
  const rows = planned.flatMap(({ row, item }) =>
    row.portions.flatMap(({ name, code }) => {
      const portion = item.portions.find((one) => nameKey(one.name) === nameKey(name)) ?? item.portions[0];
      return code === undefined ? [] : { code, item_id: item.id, portion_id: portion.id };
    }),
  );
  await inBatches(rows, (batch) =>
    scope
      .insert('menu_codes', batch)
      .onConflict((taken) => taken.columns(['tenant_id', 'code']).doUpdateSet(replacing('item_id', 'portion_id'))),
  );
}

/** Some may be of items that have since been removed. */
export function loadMenuCodes(scope: Scope): Promise<MenuCode[]> {
  return scope.select('menu_codes').select(['code', 'item_id as itemId', 'portion_id as portionId']).execute();
}
