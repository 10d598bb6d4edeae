import type { DataOf } from '../../../protocol/endpoint.ts';
import {
  correctSupplierDelivery,
  enterSupplierBill,
  getSupplierBill,
  getSupplierDelivery,
  listSupplierBills,
  listSupplierDeliveries,
  receiveGoods,
  returnGoods,
  reverseReturn,
  reverseSupplierBill,
} from '../../../protocol/routes/supplier-deliveries.ts';
import { numericCursor, pageOf } from '../../platform/http/paging.ts';
import { type Route, reportRoute, route } from '../../platform/http/route.ts';
import type { Request } from '../../workflows/counter.ts';
import { lockTenant } from '../outlets/with-outlet.ts';
import { atOutlet } from './actor.ts';
import { billDetail, billViewer } from './bills.ts';
import { correctDelivery } from './correct.ts';
import { deliveryDetail, deliveryIn, deliveryView } from './deliveries.ts';
import { enterBill } from './enter-bill.ts';
import { type Received, receiveDelivery } from './receive.ts';
import { takeBackBill } from './recost.ts';
import { sendBack, takeBackReturn } from './returns.ts';
import { supplierNames } from './suppliers.ts';

async function shown({ scope }: Request, { delivery, rises }: Received): Promise<DataOf<typeof receiveGoods>> {
  return { ...deliveryView(delivery, await supplierNames(scope)), price_rises: rises };
}

export const deliveryRoutes: Route[] = [
  route(
    listSupplierDeliveries,
    async ({ scope, caller, query: { supplier_id, order_id, unbilled, cursor, limit } }) => {
      let found = scope.select('supplier_deliveries').selectAll().where('outlet_id', '=', caller.outletId);
      if (supplier_id) found = found.where('supplier_id', '=', supplier_id);
      if (order_id) found = found.where('order_id', '=', order_id);
      if (unbilled)
        found = found
          .where('bill_id', 'is', null)
          .where('supplier_id', 'is not', null)
          .where('reversed_at', 'is', null);
      if (cursor) found = found.where('number', '<', numericCursor(cursor));
      const [rows, nameOf] = await Promise.all([
        found
          .orderBy('number', 'desc')
          .limit(limit + 1)
          .execute(),
        supplierNames(scope),
      ]);
      return pageOf(
        rows,
        limit,
        (row) => row.number,
        (row) => deliveryView(deliveryIn(row), nameOf),
      );
    },
  ),

  route(getSupplierDelivery, ({ scope, caller, params }) => deliveryDetail(scope, caller.outletId, params.id)),

  route(receiveGoods, async (call) =>
    shown(call, await atOutlet(call, (outlet, actor) => receiveDelivery(outlet, call.body, actor))),
  ),

  route(correctSupplierDelivery, async (call) =>
    shown(call, await atOutlet(call, (outlet, actor) => correctDelivery(outlet, call.params.id, call.body, actor))),
  ),

  route(returnGoods, async (call) => {
    await atOutlet(call, (outlet, actor) => sendBack(outlet, call.params.id, call.body, actor));
    return deliveryDetail(call.scope, call.caller.outletId, call.params.id);
  }),

  route(reverseReturn, async (call) => {
    const id = await atOutlet(call, (outlet, actor) => takeBackReturn(outlet, call.params.id, call.body.reason, actor));
    return deliveryDetail(call.scope, call.caller.outletId, id);
  }),

  reportRoute(listSupplierBills, async (call) => {
    const { supplier_id, cursor, limit } = call.query;
    let found = call.scope.select('supplier_bills').selectAll().where('outlet_id', '=', call.caller.outletId);
    if (supplier_id) found = found.where('supplier_id', '=', supplier_id);
    if (cursor) found = found.where('id', '<', cursor);
    const rows = await found
      .orderBy('id', 'desc')
      .limit(limit + 1)
      .execute();
    return pageOf(rows, limit, (row) => row.id, await billViewer(call, rows));
  }),

  reportRoute(getSupplierBill, (call) => billDetail(call, call.params.id)),

  route(enterSupplierBill, async (call) => {
    await lockTenant(call.scope);
    const { id, rises } = await atOutlet(call, (outlet, actor) => enterBill(outlet, call.body, actor));
    return { ...(await billDetail(call, id)), price_rises: rises };
  }),

  route(reverseSupplierBill, async (call) => {
    await atOutlet(call, (outlet, actor) => takeBackBill(outlet, call.params.id, call.body.reason, actor));
    return billDetail(call, call.params.id);
  }),
];
