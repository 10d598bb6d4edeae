import { type Category, MENU_LIMITS, type MenuItem, type OptionGroup } from '../../../domain/menu/menu.ts';
import type { Overrides } from '../../../domain/menu/overrides.ts';
import { inBatches, replacing, type Scope } from '../../platform/database/scope.ts';
import { limitReached } from '../../platform/http/refusal.ts';
import { renameInRecipes } from '../recipes/follow-menu.ts';

// Callers hold the tenant, which is what makes the counts and positions here safe.

/** New items go to the end of the menu; the others keep their place. */
export async function saveItems(scope: Scope, items: readonly MenuItem[]): Promise<void> {
  const { last } = await scope
    .select('menu_items')
    .select(({ fn }) => fn.max('position').as('last'))
    .executeTakeFirstOrThrow();
  const rows = items.map((item, index) => ({
    id: item.id,
    position: (last ?? 0) + index + 1,
    category_id: item.categoryId,
    short_code: item.shortCode?.toLowerCase() ?? null,
    is_combo: item.combo.length > 0 ? (1 as const) : (0 as const),
    document: JSON.stringify(item),
  }));
  await inBatches(rows, (batch) =>
    scope
      .insert('menu_items', batch)
      .onConflict((existing) =>
        existing
          .columns(['tenant_id', 'id'])
          .doUpdateSet(replacing('category_id', 'short_code', 'is_combo', 'document')),
      ),
  );
  const { count } = await scope
    .select('menu_items')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  if (count > MENU_LIMITS.items) throw limitReached('name', MENU_LIMITS.items, 'menu items');
  await renameInRecipes(scope, items);
}

/** Takes the whole list, in display order. */
export async function saveCategories(scope: Scope, categories: readonly Category[]): Promise<void> {
  if (categories.length > MENU_LIMITS.categories) throw limitReached('category', MENU_LIMITS.categories, 'categories');
  await inBatches(
    categories.map((category, position) => ({ ...category, position })),
    (batch) =>
      scope
        .insert('menu_categories', batch)
        .onConflict((existing) =>
          existing.columns(['tenant_id', 'id']).doUpdateSet(replacing('name', 'station', 'position')),
        ),
  );
}

export async function saveOptionGroup(scope: Scope, group: OptionGroup): Promise<void> {
  await scope
    .insert('option_groups', [{ id: group.id, document: JSON.stringify(group) }])
    .onConflict((existing) => existing.columns(['tenant_id', 'id']).doUpdateSet(replacing('document')))
    .execute();
}

/** Returns the items that were not so already. */
export function saveAvailability(
  scope: Scope,
  outletId: string,
  itemIds: readonly string[],
  available: boolean,
): Promise<{ item_id: string }[]> {
  return inBatches(itemIds, (ids): { execute(): Promise<{ item_id: string }[]> } => {
    if (available) {
      return scope
        .delete('sold_out')
        .where('outlet_id', '=', outletId)
        .where('item_id', 'in', ids)
        .returning('item_id');
    }
    const rows = ids.map((id) => ({ outlet_id: outletId, item_id: id }));
    return scope
      .insert('sold_out', rows)
      .onConflict((existing) => existing.doNothing())
      .returning('item_id');
  });
}

export async function removeItem(scope: Scope, id: string): Promise<void> {
  await Promise.all([
    scope.delete('menu_items').where('id', '=', id).execute(),
    scope.delete('sold_out').where('item_id', '=', id).execute(),
    scope.delete('menu_overrides').where('subject_id', '=', id).execute(),
    scope.delete('pictures').where('item_id', '=', id).execute(),
  ]);
}

/** An override that says nothing is removed. Those of other items and groups are left alone. */
export async function saveOverrides(scope: Scope, outletId: string, overrides: Overrides): Promise<void> {
  const rows = [...overrides].map(([id, own]) => ({
    outlet_id: outletId,
    subject_id: id,
    document: JSON.stringify(own),
  }));
  await Promise.all([
    inBatches(
      rows.filter(({ document }) => document === '{}').map((row) => row.subject_id),
      (ids) => scope.delete('menu_overrides').where('outlet_id', '=', outletId).where('subject_id', 'in', ids),
    ),
    inBatches(
      rows.filter(({ document }) => document !== '{}'),
      (batch) =>
        scope
          .insert('menu_overrides', batch)
          .onConflict((row) =>
            row.columns(['tenant_id', 'outlet_id', 'subject_id']).doUpdateSet(replacing('document')),
          ),
    ),
  ]);
}
