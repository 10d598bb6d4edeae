import { type Reservation, spanOf } from '../../domain/reservation/reservation.ts';
import type { WaitingParty } from '../../domain/reservation/waitlist.ts';
import type { WaitingPartySeating } from '../../protocol/routes/waitlist.ts';
import type { OutletTx } from '../modules/outlets/with-outlet.ts';
import { requireFree, requireSeats } from '../modules/reservations/checks.ts';
import { saveChange } from '../modules/reservations/seating.ts';
import { outlookOf } from '../modules/waitlist/outlook.ts';
import { saveParty } from '../modules/waitlist/store.ts';
import { instantOf } from '../platform/clock.ts';
import { clash } from '../platform/http/refusal.ts';
import { newId } from '../platform/ids.ts';

/** A walk-in that sits becomes a reservation, so that it holds its tables, counts as a visit and is timed. */
export async function seatWalkIn(
  outlet: OutletTx,
  party: WaitingParty,
  seating: WaitingPartySeating,
  nowMs: number,
): Promise<WaitingParty> {
  const { customerName, phone, partySize, note } = party;
  const { planner, minutesFor } = await outlookOf(outlet.scope, outlet.id, nowMs);
  const span = spanOf(nowMs, seating.duration_minutes ?? minutesFor(partySize));
  const tableIds = seating.table_ids
    ? [...new Set(seating.table_ids)]
    : (await planner()).bestFor(partySize, span)?.slice();
  if (!tableIds) throw clash('table_id', 'table_taken', `No table for ${partySize} is free yet`);

  const reservation: Reservation = {
    id: newId(),
    ...{ customerName, phone, partySize, note, tableIds },
    ...span,
    email: '',
    source: 'walk_in',
    status: 'seated',
    seatedAtMs: nowMs,
    leftAtMs: null,
    createdAt: instantOf(nowMs),
  };
  await requireSeats(outlet, reservation);
  await requireFree(outlet, reservation, nowMs);
  await saveChange(outlet, { ...reservation, status: 'booked' }, reservation);
  return saveParty(outlet, { ...party, status: 'seated', reservationId: reservation.id });
}
