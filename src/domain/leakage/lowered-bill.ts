import { sumBy } from '../money/arithmetic.ts';
import { formatMoney } from '../money/currency.ts';
import { isSettled, totalsOf } from '../order/balance.ts';
import type { Command } from '../order/command.ts';
import { findLine } from '../order/commands/guards.ts';
import type { Order } from '../order/order.ts';
import type { Incident } from './incident.ts';

/** Null for a command that takes nothing off. A split or a merge moves a printed bill whole, and it stays printed. */
function deedOf(command: Command, before: Order): { what: string; reason: string } | null {
  switch (command.type) {
    case 'order.void_line':
      return { what: `${findLine(before, command.lineId)?.name ?? 'A dish'} voided`, reason: command.reason };
    case 'order.cancel':
      return { what: 'Order cancelled', reason: command.reason };
    case 'order.set_discount':
      return {
        what: command.discount?.offer ? 'Points or a coupon used' : 'Discount given',
        reason: command.discount?.reason ?? '',
      };
    case 'order.set_service_charge':
      return { what: 'Service charge lowered', reason: '' };
    case 'order.set_charges':
      return { what: 'Packing or delivery charge lowered', reason: '' };
    case 'order.move_lines':
      return command.orderId === before.id ? { what: 'Dishes moved to another order', reason: '' } : null;
    default:
      return null;
  }
}

/** A guest who was handed a bill may have paid what it said, so whatever comes off it afterwards is worth a look. */
export function loweredBill(command: Command, before: Order, after: Order): Incident | null {
  const printedIds = before.bills.filter((bill) => bill.printed && !isSettled(bill)).map(({ id }) => id);
  const deed = printedIds.length > 0 && deedOf(command, before);
  if (!deed) return null;
  const totalOf = (order: Order): number =>
    order.fulfilment === 'cancelled'
      ? 0
      : sumBy(order.bills, (bill) => (printedIds.includes(bill.id) ? totalsOf(order, bill).totalMinor : 0));
  const [wasMinor, isMinor] = [totalOf(before), totalOf(after)];
  if (isMinor >= wasMinor) return null;
  const { staffId, approvedBy, stamp } = command;
  const { id: orderId, currency, token } = before;
  return {
    ...{ kind: 'changed_bill', staffId, approvedBy, orderId, currency, businessDate: stamp.businessDate, at: stamp.at },
    amountMinor: wasMinor - isMinor,
    subject: `${deed.what}: order ${token} went from ${formatMoney(wasMinor, currency)} to ${formatMoney(isMinor, currency)}`,
    reason: deed.reason,
  };
}
