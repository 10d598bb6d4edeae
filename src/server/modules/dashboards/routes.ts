import {
  getDashboard,
  getLayout,
  getOpenOrders,
  getTicketsWaiting,
  resetLayout,
  saveLayout,
} from '../../../protocol/routes/dashboard.ts';
import { type Route, reportRoute, route } from '../../platform/http/route.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { dashboardOf } from './figures.ts';
import { forgetLayout, layoutOf, storeLayout } from './layouts.ts';
import { onTheFloor, ordersInKitchen, ticketsWaiting } from './right-now.ts';

export const dashboardRoutes: Route[] = [
  reportRoute(getDashboard, ({ scope, caller, query, nowMs }) =>
    dashboardOf(scope, caller.outletId, query.period, nowMs),
  ),

  route(getOpenOrders, async ({ scope, caller: { outletId } }) =>
    onTheFloor(scope, outletId, (await loadSettings(scope, outletId)).currency),
  ),

  route(getTicketsWaiting, async ({ scope, caller: { outletId }, nowMs }) => {
    const [settings, orders] = await Promise.all([
      loadSettings(scope, outletId),
      ordersInKitchen(scope, outletId, nowMs),
    ]);
    return ticketsWaiting(orders, settings.kitchenLateMinutes, nowMs);
  }),

  route(getLayout, ({ scope, caller }) => layoutOf(scope, caller)),
  route(saveLayout, ({ scope, caller, body }) => storeLayout(scope, caller, body.widgets)),
  route(resetLayout, ({ scope, caller }) => forgetLayout(scope, caller)),
];
