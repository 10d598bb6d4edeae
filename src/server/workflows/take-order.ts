import type { z } from 'zod';
import type { Discount } from '../../domain/bill/calculate-bill.ts';
import { isSoldOut, priceLine } from '../../domain/menu/price-line.ts';
import { toMajor } from '../../domain/money/codec.ts';
import { formatMoney } from '../../domain/money/currency.ts';
import { totalsOf } from '../../domain/order/balance.ts';
import { openingTerms } from '../../domain/order/commands/open-order.ts';
import type { Line, OrderDetails } from '../../domain/order/order.ts';
import { isViolation } from '../../domain/order/violation.ts';
import type { createOrder, DiscountInput, ItemInput, OrderChange } from '../../protocol/routes/orders.ts';
import { loadCatalogueFor } from '../modules/menu/queries.ts';
import { findTable } from '../modules/tables/tables.ts';
import { badInput, clash, Refusal, refusalOf } from '../platform/http/refusal.ts';
import { newId } from '../platform/ids.ts';
import { patched } from '../platform/patched.ts';
import type { Counter } from './counter.ts';

function discountFrom(input: DiscountInput | null): Discount | null {
  if (input === null) return null;
  const reason = input.reason ?? '';
  if (input.percent !== undefined) return { kind: 'percent', ratePpm: input.percent, reason };
  return input.amount === undefined
    ? { kind: 'complimentary', reason }
    : { kind: 'amount', amountMinor: input.amount, reason };
}

export function giveDiscount(
  counter: Counter,
  lineId: string | null,
  input: DiscountInput | null,
  fieldPrefix?: string,
): void {
  counter.run(
    { type: 'order.set_discount', billId: counter.bill().id, lineId, discount: discountFrom(input) },
    fieldPrefix,
  );
}

/** Prices items from today's menu and sends them as one round. */
export async function sendItems(
  counter: Counter,
  items: readonly ItemInput[],
  fieldPrefix: (index: number) => string,
): Promise<void> {
  if (items.length === 0) return;
  const { scope, id: outletId, settings } = counter.outlet;
  const catalogue = await loadCatalogueFor(
    scope,
    outletId,
    items.map((item) => item.menu_item_id),
  );
  const lines = items.map((item, index) => {
    const choice = {
      lineId: newId(),
      itemId: item.menu_item_id,
      portionId: item.portion_id ?? null,
      optionIds: item.option_ids ?? [],
      quantity: item.quantity,
      note: item.note ?? '',
    };
    const line = priceLine(choice, counter.order().type, catalogue, settings);
    if (isViolation(line)) throw refusalOf(line, fieldPrefix(index));
    return line;
  });
  counter.run({ type: 'order.send_round', billId: counter.bill().id, lines });
  for (const [index, line] of lines.entries()) {
    const discount = items[index]?.discount;
    if (discount) giveDiscount(counter, line.id, discount, fieldPrefix(index));
  }
}

/** More of a line keeps its price, but the kitchen must still have the dish. */
export async function requireOnSale({ outlet }: Counter, line: Line): Promise<void> {
  const catalogue = await loadCatalogueFor(outlet.scope, outlet.id, [line.menuItemId]);
  const item = catalogue.items.get(line.menuItemId);
  if (!item || isSoldOut(item, catalogue)) throw clash('quantity', 'sold_out', `${line.name} is sold out`);
}

async function detailsFrom({ outlet }: Counter, change: OrderChange): Promise<Partial<OrderDetails>> {
  const text = (value: string | null | undefined): string | undefined => (value === null ? '' : value);
  const table = change.table_id ? await findTable(outlet.scope, outlet.id, change.table_id, 'table_id') : null;
  return patched<Partial<OrderDetails>>(
    {},
    {
      table: change.table_id === undefined ? undefined : table && { id: table.id, name: table.name },
      customerName: text(change.customer_name),
      customerPhone: text(change.customer_phone),
      deliveryAddress: text(change.delivery_address),
    },
  );
}

function checkTotal(counter: Counter, statedMinor: number): void {
  const order = counter.order();
  const { totalMinor } = totalsOf(order, counter.bill());
  if (statedMinor === totalMinor) return;
  const message = `This order comes to ${formatMoney(totalMinor, order.currency)}, not ${formatMoney(statedMinor, order.currency)}`;
  throw new Refusal(409, 'total_mismatch', message, {
    fields: { total: message },
    data: { total: toMajor(totalMinor) },
  });
}

export async function takeOrder(counter: Counter, input: z.output<typeof createOrder.body>): Promise<void> {
  const { outlet, issuer } = counter;
  const blank: OrderDetails = { table: null, customerName: '', customerPhone: '', deliveryAddress: '' };
  const details = patched(blank, await detailsFrom(counter, input));
  if (details.table && input.order_type !== 'dine_in')
    throw badInput('table_id', 'Only a dine-in order has a table', 'not_dine_in');
  counter.run({
    type: 'order.open',
    billId: newId(),
    token: outlet.nextToken(issuer.stamp.businessDate),
    ...details,
    ...openingTerms(outlet.settings, input.order_type, input.with_service_charge),
  });
  await sendItems(counter, input.items, (index) => `items.${index}.`);
  if (input.discount) giveDiscount(counter, null, input.discount);
  if (typeof input.total === 'number') checkTotal(counter, input.total);
}

export async function changeOrder(counter: Counter, change: OrderChange): Promise<void> {
  const details = await detailsFrom(counter, change);
  if (Object.keys(details).length > 0) counter.run({ type: 'order.change_details', details });
  if (change.with_service_charge !== undefined) {
    const { serviceChargePpm } = openingTerms(
      counter.outlet.settings,
      counter.order().type,
      change.with_service_charge,
    );
    counter.run({ type: 'order.set_service_charge', billId: counter.bill().id, ratePpm: serviceChargePpm });
  }
  if (change.discount !== undefined) giveDiscount(counter, null, change.discount);
}
