import { type Discount, discountOn } from '../../bill/calculate-bill.ts';
import { sumBy } from '../../money/arithmetic.ts';
import { formatMoney } from '../../money/currency.ts';
import type { Line, Order, Trace } from '../order.ts';
import { invalid, isViolation, type Violation } from '../violation.ts';
import { billCanChange, findLine, lineCanChange, notBelowPaid, withBill, withLine } from './guards.ts';
import { type Rule, traceOf } from './rule.ts';

/** Sets a bill's discount, or with `lineId` one line's. Null takes it off. */
export interface SetDiscount {
  type: 'order.set_discount';
  billId: string;
  lineId: string | null;
  discount: Discount | null;
}

function grossOf(line: Line): number {
  return line.unitPriceMinor * line.quantity;
}

function discountable(order: Order, { billId, lineId }: SetDiscount): number {
  if (lineId !== null) return sumBy(order.lines, (line) => (line.id === lineId ? grossOf(line) : 0));
  const lines = order.lines.filter((line) => line.billId === billId);
  return sumBy(lines, (line) => grossOf(line) - discountOn(grossOf(line), line.discount));
}

function discounted(order: Order, { billId, lineId, discount }: SetDiscount, by: Trace | null): Order {
  const change = (): Pick<Line, 'discount' | 'discountedBy'> => ({ discount, discountedBy: discount && by });
  return lineId === null ? withBill(order, billId, change) : withLine(order, lineId, change);
}

function targetCanChange(order: Order, { billId, lineId }: SetDiscount): Violation | null {
  if (lineId === null) return billCanChange(order, billId);
  const line = lineCanChange(order, lineId);
  return isViolation(line) ? line : null;
}

export const setDiscount: Rule<SetDiscount> = {
  // A discount that leaves nothing to pay is a gift, whatever it is called.
  needs(body, order) {
    const wholeMinor = discountable(order, body);
    const free =
      body.discount?.kind === 'complimentary' ||
      (wholeMinor > 0 && discountOn(wholeMinor, body.discount) === wholeMinor);
    return free ? 'orders.complimentary' : 'orders.discount';
  },

  check(order, body) {
    const frozen = targetCanChange(order, body);
    if (frozen) return frozen;
    const wholeMinor = discountable(order, body);
    if (body.discount?.kind === 'amount' && body.discount.amountMinor > wholeMinor) {
      const message = `A discount cannot exceed the ${formatMoney(wholeMinor, order.currency)} that it is given on`;
      return invalid('discount.amount', 'discount_too_large', message);
    }
    const billId = body.lineId === null ? body.billId : findLine(order, body.lineId)?.billId;
    return notBelowPaid(discounted(order, body, null), billId ?? body.billId, 'discount');
  },

  apply: (order, command) => discounted(order, command, traceOf(command)),
};
