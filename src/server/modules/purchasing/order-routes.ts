import { OPEN_STATES } from '../../../domain/purchasing/order-state.ts';
import {
  cancelPurchaseOrder,
  closePurchaseOrder,
  createPurchaseOrder,
  downloadPurchaseOrder,
  getPurchaseOrder,
  getSuggestion,
  listPurchaseOrders,
  orderSuggestion,
  type PurchaseOrderView,
  sendPurchaseOrder,
  updatePurchaseOrder,
} from '../../../protocol/routes/purchase-orders.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import { numericCursor, pageOf } from '../../platform/http/paging.ts';
import { bareRoute, preparedRoute, type Route, reportRoute, route } from '../../platform/http/route.ts';
import { renderPdf } from '../../platform/pdf/render.ts';
import type { Request } from '../../workflows/counter.ts';
import { atOutlet, todayOf } from './actor.ts';
import { draftOrder, editOrder } from './drafting.ts';
import { findOrder, moveOrder, orderIn, orderView, type PurchaseOrder } from './orders.ts';
import { orderPdf } from './papers.ts';
import { mailStatusOf, paperOf, sendOrder, writeLetter } from './send-order.ts';
import { orderSuggested, suggestedView, suggestOrder } from './suggest.ts';
import { supplierNames } from './suppliers.ts';

async function shown({ scope }: Request, order: Promise<PurchaseOrder>): Promise<PurchaseOrderView> {
  return orderView(await order, await supplierNames(scope));
}

function end(request: Request, id: string, act: 'close' | 'cancel'): Promise<PurchaseOrder> {
  return atOutlet(request, async (outlet) => moveOrder(outlet, await findOrder(outlet.scope, outlet.id, id), act));
}

export const orderRoutes: Route[] = [
  route(listPurchaseOrders, async ({ scope, caller, query: { status, supplier_id, cursor, limit } }) => {
    let orders = scope.select('purchase_orders').selectAll().where('outlet_id', '=', caller.outletId);
    if (status) orders = orders.where('status', 'in', status === 'open' ? OPEN_STATES : [status]);
    if (supplier_id) orders = orders.where('supplier_id', '=', supplier_id);
    if (cursor) orders = orders.where('number', '<', numericCursor(cursor));
    const [rows, nameOf] = await Promise.all([
      orders
        .orderBy('number', 'desc')
        .limit(limit + 1)
        .execute(),
      supplierNames(scope),
    ]);
    return pageOf(
      rows,
      limit,
      (row) => row.number,
      (row) => orderView(orderIn(row), nameOf),
    );
  }),

  route(getPurchaseOrder, async ({ scope, caller, params }) => {
    const order = await findOrder(scope, caller.outletId, params.id);
    return { ...orderView(order, await supplierNames(scope)), mail_status: await mailStatusOf(scope, order.mail_id) };
  }),

  route(createPurchaseOrder, (call) =>
    shown(
      call,
      atOutlet(call, (outlet, actor) => draftOrder(outlet, call.body, actor)),
    ),
  ),

  route(updatePurchaseOrder, (call) =>
    shown(
      call,
      atOutlet(call, (outlet) => editOrder(outlet, call.params.id, call.body)),
    ),
  ),

  preparedRoute(sendPurchaseOrder, writeLetter, sendOrder),

  route(closePurchaseOrder, (call) => shown(call, end(call, call.params.id, 'close'))),

  route(cancelPurchaseOrder, (call) => shown(call, end(call, call.params.id, 'cancel'))),

  bareRoute(downloadPurchaseOrder, async ({ services, caller, params, nowMs }) => {
    await attempt(services, { purchasingDocument: caller.staffId });
    const { order, supplier, settings } = await services.database.read(caller.tenantId, (scope) =>
      paperOf(scope, caller.outletId, params.id),
    );
    const content = await renderPdf(orderPdf(order, supplier, settings, nowMs), services.log);
    return { contentType: 'application/pdf', fileName: `${order.number}.pdf`, content };
  }),

  reportRoute(getSuggestion, async (call) => {
    const { scope, caller } = call;
    const [suggested, withPar] = await Promise.all([
      suggestOrder(scope, caller.outletId, [], await todayOf(call)),
      scope
        .select('stock_balances')
        .select('ingredient_id')
        .where('outlet_id', '=', caller.outletId)
        .where('par', 'is not', null)
        .execute(),
    ]);
    return { suppliers: suggested.map(suggestedView), items_with_par: withPar.length };
  }),

  route(orderSuggestion, async (call) => {
    const orders = await atOutlet(call, (outlet, actor) => orderSuggested(outlet, call.body.supplier_ids, actor));
    const nameOf = await supplierNames(call.scope);
    return { orders: orders.map((order) => orderView(order, nameOf)) };
  }),
];
