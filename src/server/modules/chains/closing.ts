import { openShift } from '../../../domain/drawer/shift.ts';
import { referenceOf } from '../../../domain/transfers/transfer.ts';
import { clash } from '../../platform/http/refusal.ts';
import type { Services } from '../../platform/services.ts';
import { moveReservation } from '../../workflows/reserve-table.ts';
import { loadDrawers } from '../drawer/stored.ts';
import { liveIncoming } from '../incoming/store.ts';
import { openOrders } from '../orders/queries.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { idsToCome } from '../reservations/queries.ts';
import { transfersOf } from '../transfers/store.ts';

export async function requireIdle({ scope, id, settings: { name } }: OutletTx): Promise<void> {
  const [open, incoming, { drawers }, transfers] = await Promise.all([
    openOrders(scope, id),
    liveIncoming(scope, id),
    loadDrawers(scope, id),
    transfersOf(scope, id, { open: true }),
  ]);
  if (open.length > 0) {
    const orders =
      open.length === 1 ? 'an open order. Settle or cancel it' : `${open.length} open orders. Settle or cancel them`;
    throw clash('id', 'orders_open', `${name} has ${orders} first`);
  }
  if (incoming.length > 0) {
    throw clash(
      'id',
      'orders_open',
      `${name} has online orders that are waiting or scheduled. Serve or reject them first`,
    );
  }
  if (Object.keys(drawers.byNumber).some((number) => openShift(drawers, Number(number)))) {
    throw clash('id', 'shift_open', `${name} has a drawer shift open. Count and close it first`);
  }
  // What it has sent can still be received, and a difference settled.
  const unfinished = transfers.find(
    ({ status, toId }) => status === 'requested' || (status === 'in_transit' && toId === id),
  );
  if (unfinished) {
    throw clash(
      'id',
      'transfers_open',
      `${name} has the transfer ${referenceOf(unfinished)} open. Finish it or call it off first`,
    );
  }
}

/** No guest is left to come to a locked door, and none is cancelled unless the owner says so. */
export async function clearBookings(
  services: Services,
  outlet: OutletTx,
  mayCancel: boolean,
  nowMs: number,
): Promise<void> {
  const ids = await idsToCome(outlet.scope, outlet.id, nowMs);
  if (ids.length > 0 && !mayCancel) {
    const bookings = ids.length === 1 ? 'a booking' : `${ids.length} bookings`;
    throw clash(
      'cancel_bookings',
      'bookings_to_come',
      `${outlet.settings.name} has ${bookings} to come, which closing would cancel`,
    );
  }
  for (const id of ids) await moveReservation(services, outlet, id, 'cancelled', nowMs);
}
