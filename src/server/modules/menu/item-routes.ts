import type { MenuItem } from '../../../domain/menu/menu.ts';
import {
  createMenuItem,
  deleteMenuItem,
  getMenuItem,
  listMenuItems,
  setAvailability,
  updateMenuItem,
} from '../../../protocol/routes/menu.ts';
import { numericCursor, pageOf } from '../../platform/http/paging.ts';
import { badInput, clash } from '../../platform/http/refusal.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { recordEvent } from '../audit/record.ts';
import { lockTenant, withTenant } from '../outlets/with-outlet.ts';
import { changeAvailability } from '../portions/availability.ts';
import { blankItem, editItem } from './edit-item.ts';
import { itemPresenter, itemView, masterView } from './item-view.ts';
import { combosUsing, findItem, itemsAt, loadCategories, nameKey } from './queries.ts';
import { removeItem, saveAvailability } from './store.ts';

export const menuItemRoutes: Route[] = [
  route(listMenuItems, async ({ scope, caller, nowMs, query: { limit, cursor, category, master } }) => {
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
    const [rows, present] = await Promise.all([items.execute(), itemPresenter({ scope, caller, nowMs })]);
    const page = pageOf(
      rows,
      limit,
      (row) => row.position,
      (row): MenuItem => JSON.parse(row.document),
    );
    const shown = master
      ? page.items
      : (await itemsAt(scope, caller.outletId, page.items)).filter((one) => !one.offMenu);
    return { ...page, items: shown.map(present) };
  }),

  route(getMenuItem, async ({ scope, caller, params, query, nowMs }) =>
    (query.master ? masterView : itemView)({ scope, caller, nowMs }, await findItem(scope, params.id)),
  ),

  route(createMenuItem, async ({ scope, caller, body, nowMs }) => {
    if (body.price === undefined && !body.portions && body.priced_by !== 'open')
      throw badInput('price', 'Give a price, or portions with prices');
    return withTenant(scope, ['menu', 'sold_out'], async () => {
      const item = await editItem(scope, blankItem(body.name), body);
      if (body.available === false) await saveAvailability(scope, caller.outletId, [item.id], false);
      return masterView({ scope, caller, nowMs }, item);
    });
  }),

  route(updateMenuItem, ({ scope, caller, params, query, body, nowMs }) =>
    withTenant(scope, ['menu', 'sold_out'], async () => {
      const before = await findItem(scope, params.id);
      const [shown] = query.master ? [before] : await itemsAt(scope, caller.outletId, [before]);
      const item = await editItem(scope, before, body, shown);
      if (body.available !== undefined) await changeAvailability({ scope, caller, nowMs }, item, body.available);
      return masterView({ scope, caller, nowMs }, item);
    }),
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

  route(setAvailability, async ({ scope, caller, params, body, nowMs }) => {
    await lockTenant(scope);
    const item = await findItem(scope, params.id);
    if (await changeAvailability({ scope, caller, nowMs }, item, body.available)) {
      const action = body.available ? 'Put an item back on sale' : 'Marked an item sold out';
      await recordEvent({ scope, caller, nowMs }, { kind: 'menu', action, subject: item.name });
    }
    return itemView({ scope, caller, nowMs }, item);
  }),
];
