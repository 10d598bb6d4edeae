import { leastNeeds, stoppedBy } from '../../../domain/recipes/running-out.ts';
import { instantOf } from '../../platform/clock.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import { notifyOutlet } from '../notifications/notify.ts';
import { type OutletTx, withOutlet } from '../outlets/with-outlet.ts';
import { balancesOf } from '../stock/balances.ts';
import { queueEvents } from '../webhooks/emit.ts';
import { type Kitchen, kitchenOf } from './book.ts';

const NAMES_IN_NOTICE = 5;

const thresholds = new WeakMap<Kitchen, Map<string, Set<number>>>();

/** The quantities of each ingredient at which some portion can just be made. */
function thresholdsIn(kitchen: Kitchen): Map<string, Set<number>> {
  const known = thresholds.get(kitchen);
  if (known) return known;
  const found = new Map<string, Set<number>>();
  const portions = [...kitchen.items.values()].flatMap((recipe) => leastNeeds(kitchen.batches, recipe));
  for (const [id, quantity] of portions.flatMap((needs) => [...needs])) {
    found.set(id, (found.get(id) ?? new Set<number>()).add(quantity));
  }
  thresholds.set(kitchen, found);
  return found;
}

function tellFloor(outlet: OutletTx, names: readonly string[], nowMs: number): void {
  const more = names.length > NAMES_IN_NOTICE ? ` and ${names.length - NAMES_IN_NOTICE} more` : '';
  const notice = {
    title: names.length === 1 ? `${names[0]} is sold out` : `${names.length} dishes are sold out`,
    message: `An ingredient has run out for ${names.slice(0, NAMES_IN_NOTICE).join(', ')}${more}.`,
  };
  notifyOutlet(outlet, { ...notice, type: 'sold_out', permission: 'menu.sold_out', link: '/menu' }, nowMs);
}

function tellWebhooks(outlet: OutletTx, items: { id: string; available: boolean }[], nowMs: number): Promise<unknown> {
  const event = { type: 'menu.availability_changed', at: instantOf(nowMs), data: () => ({ items }) } as const;
  return queueEvents(outlet, [event], nowMs);
}

/** Stops the items that the outlet's key ingredients no longer cover, and frees the rest. */
export async function reviewStockOuts(outlet: OutletTx, nowMs: number): Promise<void> {
  const { scope, id: outletId } = outlet;
  const kitchen = await kitchenOf(outlet);
  if (!kitchen) return;
  const keys = [...(kitchen.keyIngredients.get(outletId) ?? [])];
  const [balances, marks, byPeople] = await Promise.all([
    balancesOf(scope, outletId, keys),
    scope.select('stock_outs').selectAll().where('outlet_id', '=', outletId).execute(),
    scope.select('sold_out').select('item_id').where('outlet_id', '=', outletId).execute(),
  ]);
  const onHand = new Map(keys.map((id) => [id, balances.of(id).quantity]));
  const short = [...kitchen.items.values()].filter((recipe) => stoppedBy(kitchen.batches, recipe, onHand).length > 0);
  const [shortIds, markedIds] = [new Set(short.map(({ id }) => id)), new Set(marks.map(({ item_id }) => item_id))];
  const unmarked = short.filter(({ id }) => !markedIds.has(id));
  // The recipe of an item that has been deleted is kept.
  const onMenu = await inBatches(unmarked, (some) => {
    const ids = some.map(({ id }) => id);
    return scope.select('menu_items').select('id').where('id', 'in', ids);
  });
  const freed = marks.filter(({ item_id }) => !shortIds.has(item_id));
  if (onMenu.length + freed.length === 0) return;

  const newMarks = onMenu.map(({ id }) => ({ outlet_id: outletId, item_id: id, overruled: 0 as const }));
  const items = [
    ...onMenu.map(({ id }) => ({ id, available: false })),
    ...freed.flatMap(({ item_id: id, overruled }) => (overruled ? [] : { id, available: true })),
  ].filter(({ id }) => !byPeople.some(({ item_id }) => item_id === id));
  await Promise.all([
    inBatches(newMarks, (rows) => scope.insert('stock_outs', rows)),
    inBatches(
      freed.map(({ item_id }) => item_id),
      (ids) => scope.delete('stock_outs').where('outlet_id', '=', outletId).where('item_id', 'in', ids),
    ),
    items.length > 0 && tellWebhooks(outlet, items, nowMs),
  ]);
  outlet.changed('sold_out');
  const names = items.flatMap(({ id, available }) => (available ? [] : (kitchen.items.get(id)?.name ?? [])));
  if (names.length > 0) tellFloor(outlet, names, nowMs);
}

/** After a change of recipes, under the tenant's lock. */
export async function reviewEveryOutlet(scope: Scope, nowMs: number): Promise<void> {
  const outlets = await scope.select('key_ingredients').select('outlet_id').distinct().orderBy('outlet_id').execute();
  for (const { outlet_id } of outlets) await withOutlet(scope, outlet_id, (outlet) => reviewStockOuts(outlet, nowMs));
}

/** Runs no query unless a key ingredient has just passed what some portion needs. */
export async function followKeyIngredients(
  outlet: OutletTx,
  changes: readonly Record<'before' | 'after', { ingredientId: string; quantity: number }>[],
  nowMs: number,
): Promise<void> {
  const kitchen = await kitchenOf(outlet);
  const keys = kitchen?.keyIngredients.get(outlet.id);
  if (!kitchen || !keys) return;
  const hasCrossed = changes.some(({ before, after }) => {
    const levels = (keys.has(after.ingredientId) && thresholdsIn(kitchen).get(after.ingredientId)) || [];
    return [...levels].some((level) => before.quantity < level !== after.quantity < level);
  });
  if (hasCrossed) await reviewStockOuts(outlet, nowMs);
}

/** A person who says that there is some outranks the books, until the ingredient has come in and run out again. */
export async function overruleStockOut(outlet: OutletTx, itemId: string, nowMs: number): Promise<boolean> {
  if (outlet.recipesVersion === null) return false;
  const lifted = await outlet.scope
    .update('stock_outs')
    .set({ overruled: 1 })
    .where('outlet_id', '=', outlet.id)
    .where('item_id', '=', itemId)
    .where('overruled', '=', 0)
    .returning('item_id')
    .execute();
  if (lifted.length > 0) await tellWebhooks(outlet, [{ id: itemId, available: true }], nowMs);
  return lifted.length > 0;
}
