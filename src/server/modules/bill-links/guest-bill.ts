import { notesAgainst } from '../../../domain/order/balance.ts';
import type { Order } from '../../../domain/order/order.ts';
import type { GuestBill } from '../../../protocol/routes/bill-links.ts';

/** What the paper would show, and none of the order's notes, voids or staff ids. */
export function guestBillOf({ bills }: Order): GuestBill {
  const invoices = bills.flatMap((bill) => {
    // Any later invoice of one bill is a second till's duplicate.
    const [invoice] = bill.invoices;
    if (!invoice) return [];
    const payments = bill.payments.map(({ id, method, amountMinor, tipMinor, tenderedMinor }) => ({
      id,
      method,
      amountMinor,
      tipMinor,
      tenderedMinor,
    }));
    const lines = invoice.lines.map((line) => ({ ...line, menuItemId: '', category: '' }));
    return { invoice: { ...invoice, lines }, payments, credit_notes: notesAgainst(bill, invoice) };
  });
  return { invoices };
}
