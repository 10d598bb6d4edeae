import { isDeepStrictEqual } from 'node:util';
import type { Category, Menu, MenuItem, Portion } from '../../../../domain/menu/menu.ts';
import { itemAt, type Overrides } from '../../../../domain/menu/overrides.ts';
import { patched } from '../../../platform/patched.ts';
import { blankItem, categoryNamed, idKeeper } from '../edit-item.ts';
import { nameKey } from '../queries.ts';
import { itemSentBack } from '../sent-back.ts';
import type { MenuFileItem } from './menu-file.ts';

const MAX_WARNINGS = 100;

export interface PlannedItem {
  row: MenuFileItem;
  item: MenuItem;
  category: Category;
  action: 'create' | 'update' | 'unchanged';
}

export interface ImportPlan {
  categories: Category[];
  items: PlannedItem[];
  warnings: string[];
}

/**
 * Pairs each row with an existing item of its name, and of its category when it gives one. Each item pairs once, in
 * order, so a file's second "Dal" is the menu's second "Dal", and importing a file again adds nothing.
 */
function matches(rows: readonly MenuFileItem[], menu: Menu): Map<MenuFileItem, MenuItem> {
  const categoryKeys = new Map(menu.categories.map(({ id, name }) => [id, nameKey(name)]));
  const unmatched = new Map<string, MenuItem[]>();
  for (const item of menu.items) {
    const key = nameKey(item.name);
    unmatched
      .set(key, unmatched.get(key) ?? [])
      .get(key)
      ?.push(item);
  }
  const matched = new Map<MenuFileItem, MenuItem>();
  for (const row of [...rows.filter(({ category }) => category), ...rows.filter(({ category }) => !category)]) {
    const candidates = unmatched.get(nameKey(row.name)) ?? [];
    const key = row.category && nameKey(row.category);
    const index = candidates.findIndex(({ categoryId }) => !key || categoryKeys.get(categoryId) === key);
    const [item] = index < 0 ? [] : candidates.splice(index, 1);
    if (item) matched.set(row, item);
  }
  return matched;
}

/** A single unnamed price sets the first portion's and leaves the others; prices by order type stay unless given. */
function portionsFrom(row: MenuFileItem, before: MenuItem): MenuItem['portions'] {
  const [only] = row.portions;
  const [usual, ...others] = before.portions;
  const given =
    row.portions.length === 1 && only?.name === '' ? [{ ...only, name: usual.name }, ...others] : row.portions;
  const idFor = idKeeper(before.portions);
  const [first = usual, ...rest] = given.map(({ name, priceMinor, typePricesMinor }): Portion => {
    const id = idFor({ name });
    const kept = before.portions.find((portion) => portion.id === id)?.typePricesMinor;
    return { id, name, priceMinor, typePricesMinor: { ...kept, ...typePricesMinor } };
  });
  return [first, ...rest];
}

function withRow(before: MenuItem, row: MenuFileItem, categoryId: string): MenuItem {
  const { pricedBy = before.pricedBy, packingMinor = before.packingMinor } = row;
  const { pricedBy: _was, packingMinor: _cost, ...plain } = before;
  return patched<MenuItem>(plain, {
    pricedBy: pricedBy === 'unit' ? undefined : pricedBy,
    packingMinor: packingMinor || undefined,
    name: row.name,
    secondName: row.secondName,
    prepMinutes: row.prepMinutes,
    categoryId,
    description: row.description ?? undefined,
    diet: row.diet ?? undefined,
    allergens: row.allergens ?? undefined,
    taxClass: row.taxClass ?? undefined,
    taxRatePpm: row.taxRatePpm ?? undefined,
    station: row.station ?? undefined,
    portions: portionsFrom(row, before),
  });
}

/** What importing these rows would do. What a file does not say is left as it is. */
export function planImport(
  rows: readonly MenuFileItem[],
  menu: Menu,
  soldOutIds: readonly string[],
  overrides: Overrides = new Map(),
): ImportPlan {
  const categories = [...menu.categories];
  const categoriesByName = new Map<string | null, Category>();
  const matched = matches(rows, menu);
  const soldOut = new Set(soldOutIds);
  const inCombos = new Set(menu.items.flatMap(({ combo }) => combo.map(({ portionId }) => portionId)));
  const recoded = new Set([...matched].filter(([row]) => row.shortCode).map(([, item]) => item));
  const codes = new Set(menu.items.filter((item) => !recoded.has(item)).map((item) => item.shortCode?.toLowerCase()));
  const warnings: string[] = [];

  function categoryFor(row: MenuFileItem, existing: MenuItem | undefined): Category {
    const own = existing && categories.find(({ id }) => id === existing.categoryId);
    if (own) return own;
    const category = categoriesByName.get(row.category) ?? categoryNamed(categories, row.category);
    categoriesByName.set(row.category, category);
    return category;
  }

  const items = rows.map((row): PlannedItem => {
    const existing = matched.get(row);
    const category = categoryFor(row, existing);
    const given = withRow(existing ?? blankItem(row.name), row, category.id);
    const own = existing && overrides.get(existing.id);
    const item = existing && own ? itemSentBack(given, existing, itemAt(existing, own)) : given;
    if (!isDeepStrictEqual(item, given)) {
      warnings.push(
        `Row ${row.row}: ${row.name} has this outlet's own price, tax or station, so the master menu keeps its own.`,
      );
    }
    if (row.shortCode) {
      const taken = codes.has(row.shortCode.toLowerCase());
      if (taken)
        warnings.push(`Row ${row.row}: another item has the short code ${row.shortCode}, so ${row.name} has none.`);
      item.shortCode = taken ? null : row.shortCode;
      codes.add(row.shortCode.toLowerCase());
    }
    for (const portion of existing?.portions ?? []) {
      if (!inCombos.has(portion.id) || item.portions.some(({ id }) => id === portion.id)) continue;
      item.portions.push(portion);
      warnings.push(`Row ${row.row}: ${row.name} keeps a portion that the file leaves out, because a combo uses it.`);
    }
    const same = isDeepStrictEqual(item, existing) && row.available !== soldOut.has(item.id);
    return { row, item, category, action: existing ? (same ? 'unchanged' : 'update') : 'create' };
  });
  const more = warnings.length - MAX_WARNINGS;
  return {
    categories,
    items,
    warnings: more > 0 ? [...warnings.slice(0, MAX_WARNINGS), `And ${more} more like these.`] : warnings,
  };
}
