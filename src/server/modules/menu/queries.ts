import type { Category, Menu, MenuItem, OptionGroup } from '../../../domain/menu/menu.ts';
import { type Catalogue, catalogueOf } from '../../../domain/menu/price-line.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import { notFound } from '../../platform/http/refusal.ts';

export function parseDocuments<Document>(rows: readonly { document: string }[]): Document[] {
  return rows.map((row) => JSON.parse(row.document));
}

/** Names match whatever their letter case or spacing. */
export function nameKey(name: string): string {
  return name.normalize('NFC').toLowerCase().replace(/\s+/g, ' ');
}

export function loadCategories(scope: Scope): Promise<Category[]> {
  return scope.select('menu_categories').select(['id', 'name', 'station']).orderBy('position').execute();
}

export async function loadOptionGroups(scope: Scope): Promise<OptionGroup[]> {
  return parseDocuments(await scope.select('option_groups').select('document').orderBy('id').execute());
}

export async function loadAllItems(scope: Scope): Promise<MenuItem[]> {
  return parseDocuments(await scope.select('menu_items').select('document').orderBy('position').execute());
}

export async function loadItems(scope: Scope, ids: readonly string[]): Promise<MenuItem[]> {
  return parseDocuments(
    await inBatches([...new Set(ids)], (batch) =>
      scope.select('menu_items').select('document').where('id', 'in', batch),
    ),
  );
}

export async function findItem(scope: Scope, id: string): Promise<MenuItem> {
  const [item] = await loadItems(scope, [id]);
  if (!item) throw notFound('That menu item');
  return item;
}

export async function combosUsing(scope: Scope, itemId: string): Promise<MenuItem[]> {
  const combos = parseDocuments<MenuItem>(
    await scope.select('menu_items').select('document').where('is_combo', '=', 1).execute(),
  );
  return combos.filter(({ combo }) => combo.some((part) => part.itemId === itemId));
}

export async function loadSoldOut(scope: Scope, outletId: string): Promise<string[]> {
  const rows = await scope.select('sold_out').select('item_id').where('outlet_id', '=', outletId).execute();
  return rows.map((row) => row.item_id);
}

export async function loadMenu(scope: Scope): Promise<Menu> {
  const [items, categories, optionGroups] = await Promise.all([
    loadAllItems(scope),
    loadCategories(scope),
    loadOptionGroups(scope),
  ]);
  return { categories, items, optionGroups };
}

/** Only what pricing these items needs, so that a sale costs the same however long the menu is. */
export async function loadCatalogueFor(scope: Scope, outletId: string, itemIds: readonly string[]): Promise<Catalogue> {
  const [chosen, soldOut] = await Promise.all([loadItems(scope, itemIds), loadSoldOut(scope, outletId)]);
  const items = [
    ...chosen,
    ...(await loadItems(
      scope,
      chosen.flatMap(({ combo }) => combo.map((part) => part.itemId)),
    )),
  ];
  const [categories, groups] = await Promise.all([
    inBatches([...new Set(items.map((item) => item.categoryId))], (ids) =>
      scope.select('menu_categories').select(['id', 'name', 'station']).where('id', 'in', ids),
    ),
    inBatches([...new Set(chosen.flatMap((item) => item.optionGroupIds))], (ids) =>
      scope.select('option_groups').select('document').where('id', 'in', ids),
    ),
  ]);
  return catalogueOf({ items, categories, optionGroups: parseDocuments(groups) }, soldOut);
}
