import { type RawBuilder, sql } from 'kysely';
import type { Category, Menu, MenuItem, OptionGroup } from '../../../domain/menu/menu.ts';
import { groupAt, itemAt, menuAt, type Override, onSale, withCombosFollowing } from '../../../domain/menu/overrides.ts';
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

/** Marked by a person, or stopped for want of an ingredient. */
export async function loadSoldOut(scope: Scope, outletId: string): Promise<string[]> {
  const stopped = scope
    .select('stock_outs')
    .select('item_id')
    .where('outlet_id', '=', outletId)
    .where('overruled', '=', 0);
  const rows = await scope
    .select('sold_out')
    .select('item_id')
    .where('outlet_id', '=', outletId)
    .union(stopped)
    .execute();
  return rows.map((row) => row.item_id);
}

export async function loadMarkedSoldOut(scope: Scope, outletId: string): Promise<string[]> {
  const rows = await scope.select('sold_out').select('item_id').where('outlet_id', '=', outletId).execute();
  return rows.map((row) => row.item_id);
}

/** The master menu. Whatever prices a sale or shows a guest takes `loadMenuOnSale`. */
export async function loadMenu(scope: Scope): Promise<Menu> {
  const [items, categories, optionGroups] = await Promise.all([
    loadAllItems(scope),
    loadCategories(scope),
    loadOptionGroups(scope),
  ]);
  return { categories, items, optionGroups };
}

export async function loadOverrides(scope: Scope, outletId: string): Promise<Map<string, Override>> {
  const rows = await scope
    .select('menu_overrides')
    .select(['subject_id', 'document'])
    .where('outlet_id', '=', outletId)
    .execute();
  return new Map(rows.map((row) => [row.subject_id, JSON.parse(row.document)]));
}

/** At an outlet's prices. Items that it does not sell are there too, marked `offMenu`. */
export async function loadOutletMenu(scope: Scope, outletId: string): Promise<Menu> {
  const [master, overrides] = await Promise.all([loadMenu(scope), loadOverrides(scope, outletId)]);
  return menuAt(master, overrides);
}

export async function loadMenuOnSale(scope: Scope, outletId: string): Promise<Menu> {
  return onSale(await loadOutletMenu(scope, outletId));
}

/** These master items as an outlet has them, in the same order. */
export async function itemsAt(scope: Scope, outletId: string, items: readonly MenuItem[]): Promise<MenuItem[]> {
  const partIds = items.flatMap(({ combo }) => combo.map((part) => part.itemId));
  const [overrides, parts] = await Promise.all([loadOverrides(scope, outletId), loadItems(scope, partIds)]);
  const here = [...items, ...parts].map((item) => itemAt(item, overrides.get(item.id)));
  return withCombosFollowing(here).slice(0, items.length);
}

/** It rides on the read of the document, so that overrides cost a sale no statement. */
function overrideOf(table: 'menu_items' | 'option_groups', outletId: string): RawBuilder<string | null> {
  return sql`(
    select menu_overrides.document from menu_overrides
    where menu_overrides.tenant_id = ${sql.ref(`${table}.tenant_id`)} and outlet_id = ${outletId}
      and subject_id = ${sql.ref(`${table}.id`)}
  )`;
}

async function loadAt<Document>(
  scope: Scope,
  table: 'menu_items' | 'option_groups',
  outletId: string,
  ids: readonly string[],
  at: (document: Document, override: Override | undefined) => Document,
): Promise<Document[]> {
  const rows = await inBatches([...new Set(ids)], (batch) =>
    scope
      .select(table as 'menu_items')
      .select(['document', overrideOf(table, outletId).as('own')])
      .where('id', 'in', batch),
  );
  return rows.map(({ document, own }) => at(JSON.parse(document), own ? JSON.parse(own) : undefined));
}

/** Only what pricing these items needs, so that a sale costs the same however long the menu is. */
export async function loadCatalogueFor(scope: Scope, outletId: string, itemIds: readonly string[]): Promise<Catalogue> {
  const itemsHere = (ids: readonly string[]): Promise<MenuItem[]> => loadAt(scope, 'menu_items', outletId, ids, itemAt);
  const [chosen, soldOut] = await Promise.all([itemsHere(itemIds), loadSoldOut(scope, outletId)]);
  const parts = await itemsHere(chosen.flatMap(({ combo }) => combo.map((part) => part.itemId)));
  const items = withCombosFollowing([...chosen, ...parts]);
  const groupIds = chosen.flatMap((item) => item.optionGroupIds);
  const [categories, optionGroups] = await Promise.all([
    inBatches([...new Set(items.map((item) => item.categoryId))], (ids) =>
      scope.select('menu_categories').select(['id', 'name', 'station']).where('id', 'in', ids),
    ),
    loadAt(scope, 'option_groups', outletId, groupIds, groupAt),
  ]);
  return catalogueOf({ items, categories, optionGroups }, soldOut);
}
