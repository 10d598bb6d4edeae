import type { Category } from '../../../domain/menu/menu.ts';
import {
  type CategoryView,
  createCategory,
  deleteCategory,
  listCategories,
  updateCategory,
} from '../../../protocol/routes/menu-groups.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { sliceOf } from '../../platform/http/paging.ts';
import { clash, notFound } from '../../platform/http/refusal.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { newId } from '../../platform/ids.ts';
import { patched } from '../../platform/patched.ts';
import { withTenant } from '../outlets/with-outlet.ts';
import { loadCategories, nameKey } from './queries.ts';
import { saveCategories } from './store.ts';

async function presenter(scope: Scope): Promise<(category: Category) => CategoryView> {
  const rows = await scope
    .select('menu_items')
    .select(({ fn }) => ['category_id', fn.countAll<number>().as('count')])
    .groupBy('category_id')
    .execute();
  const counts = new Map(rows.map((row) => [row.category_id, row.count]));
  return (category) => ({ ...category, item_count: counts.get(category.id) ?? 0 });
}

async function findCategory(scope: Scope, id: string): Promise<Category> {
  const category = (await loadCategories(scope)).find((one) => one.id === id);
  if (!category) throw notFound('That category');
  return category;
}

async function save(scope: Scope, category: Category, position?: number): Promise<CategoryView> {
  const all = await loadCategories(scope);
  const others = all.filter(({ id }) => id !== category.id);
  if (others.some(({ name }) => nameKey(name) === nameKey(category.name))) {
    throw clash('name', 'category_exists', `There is already a category ${category.name}`);
  }
  const current = all.findIndex(({ id }) => id === category.id);
  const saved = { ...category, station: category.station || null };
  await saveCategories(scope, others.toSpliced(position ?? (current < 0 ? all.length : current), 0, saved));
  return (await presenter(scope))(saved);
}

export const categoryRoutes: Route[] = [
  route(listCategories, async ({ scope, query }) =>
    sliceOf((await loadCategories(scope)).map(await presenter(scope)), query),
  ),

  route(createCategory, ({ scope, body: { name, station = null } }) =>
    withTenant(scope, ['menu'], () => save(scope, { id: newId(), name, station })),
  ),

  route(updateCategory, ({ scope, params, body: { name, station, position } }) =>
    withTenant(scope, ['menu'], async () =>
      save(scope, patched(await findCategory(scope, params.id), { name, station }), position),
    ),
  ),

  route(deleteCategory, ({ scope, params: { id } }) =>
    withTenant(scope, ['menu'], async () => {
      const { name, item_count } = (await presenter(scope))(await findCategory(scope, id));
      if (item_count > 0) throw clash('id', 'category_not_empty', `${name} still has items. Move or remove them first`);
      await scope.delete('menu_categories').where('id', '=', id).execute();
      await saveCategories(scope, await loadCategories(scope));
      return { id, deleted: true as const };
    }),
  ),
];
