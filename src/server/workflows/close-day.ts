import { stampAt } from '../../domain/outlet/business-date.ts';
import { totalsBetween } from '../modules/books/day-totals.ts';
import { appendToLedger, findDayClose } from '../modules/books/ledger.ts';
import { withOutlet } from '../modules/outlets/with-outlet.ts';
import { unpaidBy } from '../modules/reports/day-report.ts';
import type { Scope } from '../platform/database/scope.ts';
import { badInput, clash } from '../platform/http/refusal.ts';

interface Closing {
  businessDate: string;
  closedBy: string;
  note: string;
  carryOpenOrders: boolean;
}

/** Freezes a date's totals in the ledger. What arrives for that date afterwards is its addendum. */
export function closeBusinessDay(scope: Scope, outletId: string, closing: Closing, nowMs: number): Promise<void> {
  const { businessDate, closedBy, note } = closing;
  return withOutlet(scope, outletId, async (outlet) => {
    const now = stampAt(nowMs, outlet.settings);
    if (businessDate > now.businessDate) throw badInput('date', `${businessDate} has not begun yet`);
    if (await findDayClose(scope, outletId, businessDate))
      throw clash('date', 'day_closed', `${businessDate} is already closed`);
    const unpaid = closing.carryOpenOrders ? [] : await unpaidBy(scope, outletId, businessDate);
    if (unpaid.length > 0) {
      const orders = unpaid.length === 1 ? '1 order is' : `${unpaid.length} orders are`;
      throw clash('carry_open_orders', 'open_orders', `${orders} unpaid. Settle or cancel them, or carry them over`);
    }
    const totals = await totalsBetween(scope, outletId, { from: businessDate, to: businessDate });
    appendToLedger(outlet, [
      { kind: 'day_close', id: businessDate, orderId: null, businessDate, at: now.at, closedBy, note, totals },
    ]);
  });
}
