import { stampAt } from '../../domain/outlet/business-date.ts';
import { type Clerk, counterFor } from '../workflows/counter.ts';
import type { OrderBook } from '../workflows/order-book.ts';
import { pick, seededRandom } from './sales.ts';

const REASONS = ['Guest sent it back', 'Entered by mistake', 'Guest says it never came'];

/** Now and then a bill is printed twice, or loses a cooked dish after printing. The cashier's often do. */
export function slipUp(book: OrderBook, orderId: string, taker: Clerk, owner: Clerk, atMs: number): void {
  // A generator of its own, so that it changes nothing else of what is sold.
  const random = seededRandom(Math.imul(atMs % 2 ** 32, 2_654_435_761) >>> 0);
  const clerk = { ...taker, approver: { ...owner, id: owner.staffId } };
  const counter = counterFor(book, orderId, clerk, stampAt(atMs, book.outlet.settings));
  const print = (): void => counter.run({ type: 'bill.print', billId: counter.bill().id, invoiceNumber: null });
  // The first two lines are left for the voids that any order may have.
  const line = counter.order().lines.slice(2).at(-1);
  if (line && random() < (taker.role === 'cashier' ? 0.45 : 0.03)) {
    print();
    counter.run({ type: 'order.void_line', lineId: line.id, quantity: line.quantity, reason: pick(random, REASONS) });
  } else if (random() < 0.04) {
    print();
    print();
  }
}
