import { spread } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import { openBill, totalsOf } from '../../../domain/order/balance.ts';
import { findLine } from '../../../domain/order/commands/guards.ts';
import type { Line } from '../../../domain/order/order.ts';
import {
  addOrderItem,
  createOrder,
  deleteOrderItem,
  getOrder,
  getOrderDocument,
  listOrders,
  setOrderStatus,
  splitOrder,
  updateOrder,
  updateOrderItem,
} from '../../../protocol/routes/orders.ts';
import { badInput, clash, notFound } from '../../platform/http/refusal.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { advanceOrder } from '../../workflows/advance-order.ts';
import { atCounter, type Counter } from '../../workflows/counter.ts';
import { changeOrder, giveDiscount, requireOnSale, sendItems, takeOrder } from '../../workflows/take-order.ts';
import { orderView } from './order-view.ts';
import { findOrder, searchOrders } from './queries.ts';

function lineOn(counter: Counter, lineId: string): Line {
  const line = findLine(counter.order(), lineId);
  if (!line || line.quantity === 0) throw notFound('That item on the order', 'itemId');
  return line;
}

function setQuantity(counter: Counter, lineId: string, quantity: number, reason: string): void {
  const more = quantity - lineOn(counter, lineId).quantity;
  if (more < 0) counter.run({ type: 'order.void_line', lineId, quantity: -more, reason });
  if (more > 0) counter.run({ type: 'order.add_quantity', lineId, quantity: more });
}

export const orderRoutes: Route[] = [
  route(listOrders, async ({ scope, caller, query }) => {
    const { items, nextCursor } = await searchOrders(scope, caller.outletId, query);
    return { items: items.map(orderView), nextCursor };
  }),

  route(getOrder, async ({ scope, caller, params }) => orderView(await findOrder(scope, caller.outletId, params.id))),

  route(getOrderDocument, ({ scope, caller, params }) => findOrder(scope, caller.outletId, params.id)),

  route(createOrder, (call) => atCounter(call, null, (counter) => takeOrder(counter, call.body)).then(orderView)),

  route(updateOrder, (call) =>
    atCounter(call, call.params.id, (counter) => changeOrder(counter, call.body)).then(orderView),
  ),

  route(setOrderStatus, (call) =>
    atCounter(call, call.params.id, (counter) => advanceOrder(counter, call.body.status, call.body.reason ?? '')).then(
      orderView,
    ),
  ),

  route(addOrderItem, (call) =>
    atCounter(call, call.params.id, (counter) => sendItems(counter, [call.body], () => '')).then(orderView),
  ),

  route(updateOrderItem, (call) =>
    atCounter(call, call.params.id, async (counter) => {
      const { quantity, reason, discount } = call.body;
      const line = lineOn(counter, call.params.itemId);
      if (quantity !== undefined && quantity > line.quantity) await requireOnSale(counter, line);
      if (quantity !== undefined) setQuantity(counter, line.id, quantity, reason ?? '');
      if (discount !== undefined) giveDiscount(counter, line.id, discount);
    }).then(orderView),
  ),

  route(deleteOrderItem, (call) =>
    atCounter(call, call.params.id, (counter) =>
      setQuantity(counter, call.params.itemId, 0, call.query.reason ?? ''),
    ).then(orderView),
  ),

  route(splitOrder, async ({ scope, caller, params, body: { equal_parts: count } }) => {
    const order = await findOrder(scope, caller.outletId, params.id);
    const bill = openBill(order);
    if (!bill || order.fulfilment !== 'open')
      throw clash('id', 'bill_settled', 'This order has no unpaid bill to split');
    const { totalMinor } = totalsOf(order, bill);
    if (totalMinor < count) throw badInput('equal_parts', `This bill is too small to split into ${count}`);
    return { parts: spread(totalMinor, Array(count).fill(1)).map((minor) => ({ total: toMajor(minor) })) };
  }),
];
