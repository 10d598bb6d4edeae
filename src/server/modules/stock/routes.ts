import { stampAt } from '../../../domain/outlet/business-date.ts';
import { isLow } from '../../../domain/stock/balance.ts';
import { EXPIRING_SOON_DAYS } from '../../../domain/stock/batches.ts';
import type { Ingredient } from '../../../domain/stock/ingredient.ts';
import { searchIngredients } from '../../../domain/stock/search.ts';
import {
  createStockItem,
  createStockPlace,
  downloadStockValuation,
  enterOpeningStock,
  getStockItem,
  getStockValuation,
  listExpiringStock,
  listStockItems,
  listStockMovements,
  listStockPlaces,
  moveStock,
  revalueStockItem,
  type StockItemView,
  updateStockItem,
  updateStockPlace,
} from '../../../protocol/routes/stock.ts';
import { writeSheet } from '../../platform/files/write-sheet.ts';
import { sliceOf } from '../../platform/http/paging.ts';
import { bareRoute, type Route, reportRoute, route } from '../../platform/http/route.ts';
import type { Request } from '../../workflows/counter.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { withOutlet } from '../outlets/with-outlet.ts';
import { balancesOf } from './balances.ts';
import { addItem, changeItem } from './edit-item.ts';
import { addPlace, changePlace } from './edit-place.ts';
import { enterOpening, move, revalue } from './entries.ts';
import { datedBatches } from './expiring.ts';
import { historyOf } from './history.ts';
import { findIngredient, findIngredients } from './ingredients.ts';
import { placesOf } from './places.ts';
import { valuationOn, valuationSheet } from './valuation.ts';
import { itemView } from './view.ts';

async function shown({ scope, caller }: Request, ingredient: Ingredient): Promise<StockItemView> {
  return itemView(ingredient, (await balancesOf(scope, caller.outletId, [ingredient.id])).of(ingredient.id));
}

export const stockRoutes: Route[] = [
  route(listStockItems, async ({ scope, caller, query }) => {
    const [ingredients, balances] = await Promise.all([findIngredients(scope), balancesOf(scope, caller.outletId)]);
    const found = searchIngredients([...ingredients.values()], query.search ?? '')
      .filter(({ archived }) => archived === (query.archived ?? archived))
      .filter(({ id, archived }) => query.low === undefined || query.low === (!archived && isLow(balances.of(id))));
    const { items, nextCursor } = sliceOf(found, query);
    return { items: items.map((ingredient) => itemView(ingredient, balances.of(ingredient.id))), nextCursor };
  }),

  route(createStockItem, async (call) => shown(call, await addItem(call, call.body))),

  route(getStockItem, async (call) => shown(call, await findIngredient(call.scope, call.params.id))),

  route(updateStockItem, async (call) => shown(call, await changeItem(call, call.params.id, call.body))),

  route(enterOpeningStock, async (call) => shown(call, await enterOpening(call, call.params.id, call.body))),

  route(revalueStockItem, async (call) => shown(call, await revalue(call, call.params.id, call.body))),

  reportRoute(listStockMovements, ({ scope, caller, params, query }) =>
    historyOf(scope, caller.outletId, params.id, query),
  ),

  route(listStockPlaces, async ({ scope, caller, query }) => sliceOf(await placesOf(scope, caller.outletId), query)),

  route(createStockPlace, ({ scope, caller, body }) =>
    withOutlet(scope, caller.outletId, (outlet) => addPlace(outlet, body.name)),
  ),

  route(updateStockPlace, ({ scope, caller, params, body }) =>
    withOutlet(scope, caller.outletId, (outlet) => changePlace(outlet, params.id, body)),
  ),

  route(moveStock, async (call) => {
    const { id, moved } = await move(call, call.body);
    const balances = await balancesOf(
      call.scope,
      call.caller.outletId,
      moved.map((ingredient) => ingredient.id),
    );
    return { id, items: moved.map((ingredient) => itemView(ingredient, balances.of(ingredient.id))) };
  }),

  route(listExpiringStock, async ({ scope, caller, query, nowMs }) => {
    const today = stampAt(nowMs, await loadSettings(scope, caller.outletId)).businessDate;
    const batches = await datedBatches(scope, caller.outletId, today);
    return sliceOf(
      batches.filter(({ days_left }) => days_left <= (query.days ?? EXPIRING_SOON_DAYS)),
      query,
    );
  }),

  reportRoute(getStockValuation, (call) => valuationOn(call, call.query.date)),

  bareRoute(downloadStockValuation, async ({ services, caller, query: { date, format }, nowMs }) => {
    const valuation = await services.database.report(caller.tenantId, (scope) =>
      valuationOn({ scope, caller, nowMs }, date),
    );
    return {
      contentType: format === 'csv' ? 'text/csv; charset=utf-8' : downloadStockValuation.download[1],
      fileName: `stock-${valuation.date}.${format}`,
      content: await writeSheet(valuationSheet(valuation), format),
    };
  }),
];
