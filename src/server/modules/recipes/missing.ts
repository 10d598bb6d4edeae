import { sum } from '../../../domain/money/arithmetic.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import { ownNeeds } from '../../../domain/recipes/needs.ts';
import type { MissingView } from '../../../protocol/routes/recipes.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { loadOutletMenu } from '../menu/queries.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { loadBook } from './book.ts';

type ByDate = Map<string, number>;

function byKeyAndDate(rows: readonly { key: string; business_date: string; count: number }[]): Map<string, ByDate> {
  const found = new Map<string, ByDate>();
  for (const { key, business_date, count } of rows) {
    const days: ByDate = found.get(key) ?? new Map();
    found.set(key, days.set(business_date, (days.get(business_date) ?? 0) + count));
  }
  return found;
}

/**
 * A restaurant with no recipes at all pays nothing at a sale, so until its first one the day's totals do the counting.
 * They know only settled bills, and dishes by name.
 */
export async function missingRecipes(scope: Scope, outletId: string, from: string, to: string): Promise<MissingView[]> {
  const [book, menu, settings, started] = await Promise.all([
    loadBook(scope),
    loadOutletMenu(scope, outletId),
    loadSettings(scope, outletId),
    scope.select('recipe_books').select('started_at').executeTakeFirst(),
  ]);
  const startedOn = started ? stampAt(Date.parse(started.started_at), settings).businessDate : to;
  const [gaps, totals] = await Promise.all([
    scope
      .select('recipe_gaps')
      .select(['subject_id as key', 'business_date', 'units as count', 'kind', 'name'])
      .where('outlet_id', '=', outletId)
      .where('business_date', '>=', from)
      .where('business_date', '<=', to)
      .execute(),
    scope
      .select('day_totals')
      .select(['key', 'business_date', 'count'])
      .where('outlet_id', '=', outletId)
      .where('business_date', '>=', from)
      .where('business_date', '<=', startedOn < to ? startedOn : to)
      .where('dimension', '=', 'item')
      .execute(),
  ]);
  const [counted, billed] = [byKeyAndDate(gaps), byKeyAndDate(totals)];

  function soldOf(id: string, name?: string): number {
    const days = new Map(counted.get(id));
    const earlier = name === undefined ? [] : (billed.get(name) ?? []);
    for (const [date, count] of earlier) days.set(date, Math.max(count, days.get(date) ?? 0));
    return sum([...days.values()]);
  }

  const categories = new Map(menu.categories.map(({ id, name }) => [id, name]));
  const items = menu.items.flatMap((item): MissingView[] => {
    const { id, name } = item;
    if (book.items.get(id)?.notNeeded) return [];
    const lacking = item.combo.length > 0 ? [] : item.portions.filter((size) => !ownNeeds(book, id, size.id));
    const isWhole = lacking.length === item.portions.length;
    const inPart = !isWhole && lacking.length > 0 && { in_part: true as const };
    const detail = inPart ? lacking.map((size) => size.name).join(', ') : (categories.get(item.categoryId) ?? '');
    const state = item.offMenu ? 'off_the_menu' : lacking.length === 0 ? 'added_since' : 'missing';
    return [{ id, kind: 'item', name, detail, ...inPart, sold: soldOf(id, isWhole ? name : undefined), state }];
  });
  const offered = new Set(menu.items.flatMap((item) => (item.offMenu ? [] : item.optionGroupIds)));
  const options = menu.optionGroups.flatMap((group) =>
    group.options.flatMap(({ id, name }): MissingView[] => {
      const recipe = book.options.get(id);
      const state = recipe ? 'added_since' : offered.has(group.id) ? 'missing' : 'off_the_menu';
      const sold = started ? soldOf(id) : null;
      return recipe?.notNeeded ? [] : [{ id, kind: 'option', name, detail: group.name, sold, state }];
    }),
  );
  const known = new Set([...menu.items, ...menu.optionGroups.flatMap((group) => group.options)].map(({ id }) => id));
  const gone = [...new Map(gaps.map((gap) => [gap.key, gap])).values()]
    .filter(({ key }) => !known.has(key))
    .map(
      ({ key: id, kind, name }): MissingView => ({
        id,
        kind,
        name,
        detail: '',
        sold: soldOf(id),
        state: 'off_the_menu',
      }),
    );
  return [...items, ...options, ...gone]
    .filter(({ state, sold }) => state === 'missing' || sold)
    .sort((one, other) => (other.sold ?? 0) - (one.sold ?? 0));
}
