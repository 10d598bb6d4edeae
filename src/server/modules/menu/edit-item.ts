import {
  type Category,
  type ComboPart,
  DEFAULT_CATEGORY,
  type MenuItem,
  type Portion,
} from '../../../domain/menu/menu.ts';
import type { MenuItemChange } from '../../../protocol/routes/menu.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { badInput, clash, notFound } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import { patched } from '../../platform/patched.ts';
import { combosUsing, loadCategories, loadItems, loadOptionGroups, nameKey } from './queries.ts';
import { itemSentBack } from './sent-back.ts';
import { saveCategories, saveItems } from './store.ts';

export function blankItem(name: string): MenuItem {
  return {
    id: newId(),
    name,
    categoryId: '',
    description: '',
    shortCode: null,
    diet: null,
    allergens: [],
    pictureUrl: null,
    taxClass: 'standard',
    taxRatePpm: null,
    station: null,
    portions: [{ id: newId(), name: '', priceMinor: 0, typePricesMinor: {} }],
    optionGroupIds: [],
    combo: [],
  };
}

/** Finds a category by name, or adds one to the end of the list that it is given. */
export function categoryNamed(categories: Category[], name: string | null | undefined): Category {
  const wanted = name || DEFAULT_CATEGORY;
  const key = nameKey(wanted);
  const found = categories.find((category) => nameKey(category.name) === key);
  if (found) return found;
  const category = { id: newId(), name: wanted, station: null };
  categories.push(category);
  return category;
}

/** A portion or option keeps its id when it is named by that, or failing that by its name; no id is given twice. */
export function idKeeper(
  existing: readonly { id: string; name: string }[],
): (wanted: { id?: string; name: string }) => string {
  const free = new Set(existing);
  return ({ id, name }) => {
    const kept = [...free].find((one) => (id === undefined ? nameKey(one.name) === nameKey(name) : one.id === id));
    if (kept) free.delete(kept);
    return kept?.id ?? newId();
  };
}

function changedPortions(item: MenuItem, change: MenuItemChange): MenuItem['portions'] {
  const idFor = idKeeper(item.portions);
  const sent = change.portions?.map(
    (portion): Portion => ({
      id: idFor(portion),
      name: portion.name,
      priceMinor: portion.price,
      typePricesMinor: portion.prices ?? {},
    }),
  );
  const [first = item.portions[0], ...rest] = sent ?? item.portions;
  const names = new Set([first, ...rest].map(({ name }) => nameKey(name)));
  if (sent && rest.length > 0 && (names.has('') || names.size <= rest.length)) {
    throw badInput('portions', 'Each portion needs a name of its own');
  }
  return [patched(first, { priceMinor: change.price, typePricesMinor: change.prices }), ...rest];
}

async function checkedCombo(
  scope: Scope,
  item: MenuItem,
  parts: NonNullable<MenuItemChange['combo']>,
): Promise<ComboPart[]> {
  const [user] = parts.length > 0 ? await combosUsing(scope, item.id) : [];
  if (user) throw badInput('combo', `${item.name} is part of ${user.name}, and a combo cannot hold another`);
  const dishes = await loadItems(
    scope,
    parts.map((part) => part.menu_item_id),
  );
  return parts.map(({ menu_item_id: itemId, portion_id: portionId = null, quantity }, index) => {
    const dish = dishes.find(({ id }) => id === itemId);
    if (!dish) throw notFound('That menu item', `combo.${index}.menu_item_id`);
    if (dish.id === item.id || dish.combo.length > 0) {
      throw badInput(`combo.${index}.menu_item_id`, 'A combo cannot hold itself or another combo');
    }
    if (portionId !== null && !dish.portions.some(({ id }) => id === portionId)) {
      throw badInput(`combo.${index}.portion_id`, `${dish.name} has no such portion`);
    }
    return { itemId, portionId, quantity };
  });
}

async function checkedGroupIds(scope: Scope, ids: string[]): Promise<string[]> {
  const known = new Set((await loadOptionGroups(scope)).map(({ id }) => id));
  if (!ids.every((id) => known.has(id))) throw notFound('That option group', 'option_group_ids');
  return [...new Set(ids)];
}

async function checkShortCode(scope: Scope, item: MenuItem, code: string): Promise<void> {
  const query = scope.select('menu_items').select('id').where('short_code', '=', code.toLowerCase());
  if (await query.where('id', '!=', item.id).executeTakeFirst()) {
    throw clash('short_code', 'short_code_taken', `Another item already has the short code ${code}`);
  }
}

async function checkPortionsInUse(scope: Scope, item: MenuItem): Promise<void> {
  const lost = ({ itemId, portionId }: ComboPart): boolean =>
    itemId === item.id && portionId !== null && !item.portions.some(({ id }) => id === portionId);
  const user = (await combosUsing(scope, item.id)).find(({ combo }) => combo.some(lost));
  if (user) throw clash('portions', 'portion_in_use', `${user.name} uses a portion that this would remove`);
}

async function categoryIdFor(scope: Scope, name: string | undefined): Promise<string> {
  const categories = await loadCategories(scope);
  const count = categories.length;
  const { id } = categoryNamed(categories, name);
  if (categories.length > count) await saveCategories(scope, categories);
  return id;
}

/** The caller holds the tenant. `shown` is the item as they would have read it. */
export async function editItem(
  scope: Scope,
  before: MenuItem,
  change: MenuItemChange,
  shown = before,
): Promise<MenuItem> {
  const orNull = (text: string | null | undefined): string | null | undefined => (text === '' ? null : text);
  if (change.short_code) await checkShortCode(scope, before, change.short_code);
  const needsCategory = change.category !== undefined || before.categoryId === '';
  const item = patched(before, {
    name: change.name,
    categoryId: needsCategory ? await categoryIdFor(scope, change.category) : undefined,
    description: change.description,
    shortCode: orNull(change.short_code),
    diet: change.diet,
    allergens: change.allergens,
    taxClass: change.tax_class,
    taxRatePpm: change.tax_rate,
    station: orNull(change.station),
    portions: changedPortions(before, change),
    optionGroupIds: change.option_group_ids && (await checkedGroupIds(scope, change.option_group_ids)),
    combo: change.combo && (await checkedCombo(scope, before, change.combo)),
  });
  if (change.second_name !== undefined) item.secondName = change.second_name || undefined;
  if (change.prep_minutes !== undefined) item.prepMinutes = change.prep_minutes ?? undefined;
  if (change.priced_by !== undefined) item.pricedBy = change.priced_by === 'unit' ? undefined : change.priced_by;
  if (change.packing_charge !== undefined) item.packingMinor = change.packing_charge || undefined;
  if (change.on_menu !== undefined) item.offMenu = change.on_menu ? undefined : true;
  if (change.portions) await checkPortionsInUse(scope, item);
  const saved = itemSentBack(item, before, shown);
  await saveItems(scope, [saved]);
  return saved;
}
