import {
  getForecast,
  getForecastPurchase,
  getItemForecast,
  getPrepList,
  getStaffing,
  orderForecastPurchase,
} from '../../../protocol/routes/forecast.ts';
import { preparedRoute, type Route, reportRoute } from '../../platform/http/route.ts';
import { atOutlet } from '../purchasing/actor.ts';
import { orderView } from '../purchasing/orders.ts';
import { orderSuggested } from '../purchasing/suggest.ts';
import { supplierNames } from '../purchasing/suppliers.ts';
import { itemsView } from './dishes.ts';
import { needsAhead, prepView, purchaseView } from './kitchen.ts';
import { markRoutes } from './mark-routes.ts';
import { forecastView, outlookOf, planOf } from './outlook.ts';
import { staffingView } from './staffing.ts';

export const forecastRoutes: Route[] = [
  reportRoute(getForecast, async (call) => forecastView(await outlookOf(call, call.query))),

  reportRoute(getItemForecast, async (call) => itemsView(await outlookOf(call, { ...call.query, untried: true }))),

  reportRoute(getPrepList, async (call) => prepView(await planOf(call, 1, call.query.date))),

  reportRoute(getStaffing, async (call) => staffingView(await planOf(call, 1, call.query.date))),

  reportRoute(getForecastPurchase, async (call) => purchaseView(await planOf(call, call.query.days))),

  preparedRoute(
    orderForecastPurchase,
    (call) =>
      call.services.database.report(call.caller.tenantId, async (scope) =>
        needsAhead(await planOf({ ...call, scope }, call.body.days)),
      ),
    async (call, needs) => {
      const { supplier_ids } = call.body;
      const orders = await atOutlet(call, (outlet, actor) => orderSuggested(outlet, supplier_ids, actor, needs));
      const nameOf = await supplierNames(call.scope);
      return { orders: orders.map((order) => orderView(order, nameOf)) };
    },
  ),

  ...markRoutes,
];
