import { STILL_WAITING, WAITLIST_LIMITS, type WaitingParty } from '../../../domain/reservation/waitlist.ts';
import {
  joinWaitlist,
  listWaitlist,
  type QuoteView,
  quoteWait,
  seatWaitingParty,
  tellWaitingParty,
  updateWaitingParty,
  type WaitingPartyView,
} from '../../../protocol/routes/waitlist.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { clash, limitReached } from '../../platform/http/refusal.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { newId } from '../../platform/ids.ts';
import { patched } from '../../platform/patched.ts';
import { seatWalkIn } from '../../workflows/seat-walk-in.ts';
import { tellWaitingGuest } from '../guest-booking/tell.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { type OutletTx, withOutlet } from '../outlets/with-outlet.ts';
import { historiesOf } from '../reservations/guests.ts';
import { outlookOf } from './outlook.ts';
import { findParty, forgetOldParties, queueOf, saveParty } from './store.ts';

async function viewerOf(
  scope: Scope,
  outletId: string,
  parties: readonly WaitingParty[],
): Promise<(party: WaitingParty, quote: QuoteView | null) => WaitingPartyView> {
  const { country } = await loadSettings(scope, outletId);
  const phones = parties.map(({ phone }) => phone);
  const historyOf = await historiesOf(scope, outletId, phones, country);
  return (party, quote) => ({
    id: party.id,
    status: party.status,
    customer_name: party.customerName,
    phone: party.phone,
    party_size: party.partySize,
    note: party.note,
    guest: historyOf(party.phone),
    joined_at: instantOf(party.joinedAtMs),
    quoted_minutes: party.quotedMinutes,
    told_at: party.toldAtMs === null ? null : instantOf(party.toldAtMs),
    reservation_id: party.reservationId,
    quote,
  });
}

/** Only those ahead of it are played forward, since other writers are waiting. */
async function viewOf({ scope, id }: OutletTx, party: WaitingParty, nowMs: number): Promise<WaitingPartyView> {
  const queue = await queueOf(scope, id, nowMs);
  const place = queue.findIndex((one) => one.id === party.id);
  const quote = place < 0 ? null : await quoteBehind(scope, id, queue.slice(0, place), party.partySize, nowMs);
  return (await viewerOf(scope, id, [party]))(party, quote);
}

async function quoteBehind(
  scope: Scope,
  outletId: string,
  queue: readonly WaitingParty[],
  partySize: number,
  nowMs: number,
): Promise<QuoteView> {
  const outlook = await outlookOf(scope, outletId, nowMs);
  const quote = (await outlook.quote([...queue.map((one) => one.partySize), partySize])).at(-1);
  if (!quote) throw new Error('Every party has a quote');
  return quote;
}

function requireWaiting({ status, customerName }: WaitingParty): void {
  if (STILL_WAITING.includes(status)) return;
  throw clash('status', 'not_waiting', `${customerName} ${status === 'seated' ? 'is already seated' : 'has left'}`);
}

function requireRoom(queue: readonly WaitingParty[]): void {
  if (queue.length >= WAITLIST_LIMITS.parties)
    throw limitReached('party_size', WAITLIST_LIMITS.parties, 'parties waiting');
}

export const waitlistRoutes: Route[] = [
  route(listWaitlist, async ({ scope, caller: { outletId }, nowMs }) => {
    const queue = await queueOf(scope, outletId, nowMs);
    const sizes = queue.map(({ partySize }) => partySize);
    const quotes = sizes.length > 0 ? await (await outlookOf(scope, outletId, nowMs)).quote(sizes) : [];
    const view = await viewerOf(scope, outletId, queue);
    return { items: queue.map((party, place) => view(party, quotes[place] ?? null)), nextCursor: null };
  }),

  route(quoteWait, async ({ scope, caller: { outletId }, query, nowMs }) =>
    quoteBehind(scope, outletId, await queueOf(scope, outletId, nowMs), query.party_size, nowMs),
  ),

  route(joinWaitlist, ({ scope, caller: { outletId }, body, nowMs }) =>
    withOutlet(scope, outletId, async (outlet) => {
      await forgetOldParties(outlet, nowMs);
      const queue = await queueOf(scope, outletId, nowMs);
      requireRoom(queue);
      const quote = await quoteBehind(scope, outletId, queue, body.party_size, nowMs);
      const party = await saveParty(outlet, {
        id: newId(),
        customerName: body.customer_name,
        phone: body.phone ?? '',
        partySize: body.party_size,
        note: body.note ?? '',
        status: 'waiting',
        joinedAtMs: nowMs,
        quotedMinutes: quote.wait_minutes,
        toldAtMs: null,
        reservationId: null,
      });
      return (await viewerOf(scope, outletId, [party]))(party, quote);
    }),
  ),

  route(updateWaitingParty, ({ scope, caller: { outletId }, params, body, nowMs }) =>
    withOutlet(scope, outletId, async (outlet) => {
      const before = await findParty(outlet, params.id, nowMs);
      if (before.status === 'seated') requireWaiting(before);
      if (before.status === 'left' && body.status === 'waiting') requireRoom(await queueOf(scope, outletId, nowMs));
      const after = patched(before, {
        customerName: body.customer_name,
        phone: body.phone,
        partySize: body.party_size,
        note: body.note,
        status: body.status,
        toldAtMs: body.status === 'waiting' ? null : undefined,
      });
      return viewOf(outlet, await saveParty(outlet, after), nowMs);
    }),
  ),

  route(tellWaitingParty, ({ services, scope, caller: { outletId }, params, nowMs }) =>
    withOutlet(scope, outletId, async (outlet) => {
      const before = await findParty(outlet, params.id, nowMs);
      requireWaiting(before);
      const guest = { phone: before.phone, name: before.customerName };
      const texted = before.phone !== '' && (await tellWaitingGuest(services, scope, outletId, guest, nowMs));
      const party = await saveParty(outlet, { ...before, status: 'told', toldAtMs: nowMs });
      return { ...(await viewOf(outlet, party, nowMs)), texted };
    }),
  ),

  route(seatWaitingParty, ({ scope, caller: { outletId }, params, body, nowMs }) =>
    withOutlet(scope, outletId, async (outlet) => {
      const party = await findParty(outlet, params.id, nowMs);
      requireWaiting(party);
      return viewOf(outlet, await seatWalkIn(outlet, party, body, nowMs), nowMs);
    }),
  ),
];
