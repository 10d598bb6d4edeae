import type { MenuItem } from '../../../domain/menu/menu.ts';
import {
  createMenuItem,
  deleteMenuItem,
  getMenuItem,
  listMenuItems,
  type MenuItemChange,
  type MenuItemView,
  setAvailability,
  updateMenuItem,
} from '../../../protocol/routes/menu.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { numericCursor, pageOf } from '../../platform/http/paging.ts';
import { badInput, clash } from '../../platform/http/refusal.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { lockTenant, withOutlet, withTenant } from '../outlets/with-outlet.ts';
import { blankItem, editItem } from './edit-item.ts';
import { itemPresenter, itemView } from './item-view.ts';
import { combosUsing, findItem, loadCategories, nameKey } from './queries.ts';
import { removeItem, saveAvailability } from './store.ts';

function save(
  scope: Scope,
  outletId: string,
  before: () => Promise<MenuItem>,
  change: MenuItemChange,
): Promise<MenuItemView> {
  return withTenant(scope, ['menu', 'sold_out'], async () => {
    const item = await editItem(scope, await before(), change);
    if (change.available !== undefined) await saveAvailability(scope, outletId, [item.id], change.available);
    return itemView(scope, outletId, item);
  });
}

export const menuItemRoutes: Route[] = [
  route(listMenuItems, async ({ scope, caller, query: { limit, cursor, category } }) => {
    let items = scope
      .select('menu_items')
      .select(['position', 'document'])
      .orderBy('position')
      .limit(limit + 1);
    if (cursor) items = items.where('position', '>', numericCursor(cursor));
    if (category) {
      const named = (await loadCategories(scope)).find(
        ({ id, name }) => id === category || nameKey(name) === nameKey(category),
      );
      items = items.where('category_id', '=', named?.id ?? '');
    }
    const [rows, present] = await Promise.all([items.execute(), itemPresenter(scope, caller.outletId)]);
    return pageOf(
      rows,
      limit,
      (row) => row.position,
      (row) => present(JSON.parse(row.document)),
    );
  }),

  route(getMenuItem, async ({ scope, caller, params }) =>
    itemView(scope, caller.outletId, await findItem(scope, params.id)),
  ),

  route(createMenuItem, async ({ scope, caller, body }) => {
    if (body.price === undefined && !body.portions) throw badInput('price', 'Give a price, or portions with prices');
    return save(scope, caller.outletId, async () => blankItem(body.name), body);
  }),

  route(updateMenuItem, ({ scope, caller, params, body }) =>
    save(scope, caller.outletId, () => findItem(scope, params.id), body),
  ),

  route(deleteMenuItem, ({ scope, params: { id } }) =>
    withTenant(scope, ['menu', 'sold_out'], async () => {
      const item = await findItem(scope, id);
      const [combo] = await combosUsing(scope, id);
      if (combo) throw clash('id', 'item_in_combo', `${item.name} is part of ${combo.name}. Take it out of that first`);
      await removeItem(scope, id);
      return { id, deleted: true as const };
    }),
  ),

  route(setAvailability, async ({ scope, caller, params, body }) => {
    // Menu edits write the same rows before they take the outlet, so this waits its turn with them.
    await lockTenant(scope);
    const item = await findItem(scope, params.id);
    await saveAvailability(scope, caller.outletId, [item.id], body.available);
    await withOutlet(scope, caller.outletId, async (outlet) => outlet.changed('sold_out'));
    return itemView(scope, caller.outletId, item);
  }),
];
