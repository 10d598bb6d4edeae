import { isStaffMeal } from '../bill/calculate-bill.ts';
import { type Command, isTransfer } from '../order/command.ts';
import { type Line, type Order, rootOf, type Ticket } from '../order/order.ts';
import { isPlatform } from '../order/origin.ts';
import { isTicketed } from '../order/tickets.ts';
import { PRESUMED_COOKING_MS, seemsCooked } from '../payouts/claim.ts';

interface About {
  orderId: string;
  line: Line;
  units: number;
}

/** What a command means for stock. */
export type KitchenEvent =
  | (About & { type: 'fired'; roundId: string; forStaff: boolean })
  | (About & { type: 'stopped'; roundId: string; cooked: boolean; reason: string; byCancelling: boolean })
  | (About & { type: 'staff_meal' });

interface Sent {
  lineId: string;
  roundId: string;
  sentAt: string;
  units: number;
  voidedUnits: number;
  started: boolean;
}

/** Each line in each round once, though a combo is on several stations' tickets. */
function sentIn(tickets: readonly Ticket[]): Map<string, Sent> {
  const sent = new Map<string, Sent>();
  for (const { roundId, sentAt, items } of tickets) {
    for (const { lineId, units, voidedUnits, state } of items) {
      const key = `${roundId} ${lineId}`;
      const started = state !== 'sent' || (sent.get(key)?.started ?? false);
      sent.set(key, { lineId, roundId, sentAt, units, voidedUnits, started });
    }
  }
  return sent;
}

function isStaffBill(order: Order, billId: string): boolean {
  return isStaffMeal(order.bills.find(({ id }) => id === billId)?.invoices[0]?.discount);
}

function fired(before: Order, after: Order): KitchenEvent[] {
  return [...sentIn(after.tickets.slice(before.tickets.length)).values()].flatMap(({ lineId, roundId, units }) => {
    const pieces = after.lines.filter((line) => rootOf(line) === lineId && isTicketed(line));
    const line = pieces.find(({ id }) => before.lines.some((was) => was.id === id && was.held)) ?? pieces[0];
    if (!line) return [];
    return { type: 'fired', orderId: after.id, line, roundId, units, forStaff: isStaffBill(after, line.billId) };
  });
}

function stopped(before: Order, after: Order, command: Command & { reason: string }, onPaper: boolean): KitchenEvent[] {
  const earlier = sentIn(before.tickets);
  const byCancelling = command.type === 'order.cancel';
  // As for the claim that such a cancellation opens.
  const presumed =
    byCancelling && isPlatform(before.origin?.channel) && seemsCooked(before, Date.parse(command.stamp.at));
  return [...sentIn(after.tickets)].flatMap(([key, { lineId, roundId, voidedUnits }]) => {
    const was = earlier.get(key);
    const line = after.lines.find((one) => rootOf(one) === lineId);
    if (!was || !line || voidedUnits <= was.voidedUnits) return [];
    // A kitchen that works from paper cannot mark a dish as started.
    const isOld =
      onPaper && !byCancelling && Date.parse(command.stamp.at) - Date.parse(was.sentAt) >= PRESUMED_COOKING_MS;
    const how = { cooked: was.started || presumed || isOld, reason: command.reason, byCancelling };
    return { type: 'stopped', orderId: after.id, line, roundId, units: voidedUnits - was.voidedUnits, ...how };
  });
}

/** A bill is a staff meal for good only once it is settled as one. */
function settledForStaff(before: Order, after: Order): KitchenEvent[] {
  const bills = after.bills.filter(({ id }) => isStaffBill(after, id) && !isStaffBill(before, id));
  return after.lines
    .filter((line) => line.quantity > 0 && isTicketed(line) && bills.some(({ id }) => id === line.billId))
    .map((line) => ({ type: 'staff_meal', orderId: after.id, line, units: line.quantity }));
}

/**
 * Goes by the kitchen's tickets, which hold each dish once however its line is split or shared, and nothing that is
 * held. A move makes tickets too, and cooks nothing.
 */
export function kitchenEvents(
  command: Command,
  before: Order | undefined,
  after: Order,
  onPaper = false,
): KitchenEvent[] {
  if (!before || isTransfer(command)) return [];
  if (command.type === 'order.void_line' || command.type === 'order.cancel')
    return stopped(before, after, command, onPaper);
  if (command.type === 'invoice.issue') return settledForStaff(before, after);
  return after.tickets.length > before.tickets.length ? fired(before, after) : [];
}
