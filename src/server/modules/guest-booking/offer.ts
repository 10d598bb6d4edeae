import { addDays, type DayRules, stampAt } from '../../../domain/outlet/business-date.ts';
import type { OutletSettings } from '../../../domain/outlet/outlet.ts';
import { dayInWords, timeInWords } from '../../../domain/outlet/time-in-words.ts';
import type { GuestDay, GuestSlot, Place } from '../../../protocol/routes/guest-booking.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { badInput, notFound } from '../../platform/http/refusal.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { openSlots } from '../reservations/availability.ts';
import { rulesOf } from '../reservations/booking-rules.ts';

const DAYS_SEARCHED_ON = 7;
const NEAREST_SLOTS = 6;

/** An outlet that takes bookings online, at one moment. */
export interface Offer {
  outletId: string;
  settings: OutletSettings;
  maxPartySize: number;
  firstDate: string;
  lastDate: string;
  nowMs: number;
}

/** An outlet that has not turned it on gets exactly the answer that a made-up one does. */
export async function offerAt(scope: Scope, outletId: string, nowMs: number): Promise<Offer> {
  const { online } = await rulesOf(scope, outletId);
  if (!online.enabled) throw notFound('That booking page', 'outletId');
  const settings = await loadSettings(scope, outletId);
  if (settings.closedAt) throw notFound('That booking page', 'outletId');
  const firstDate = stampAt(nowMs, settings).businessDate;
  const lastDate = addDays(firstDate, online.daysAhead);
  return { outletId, settings, maxPartySize: online.maxPartySize, firstDate, lastDate, nowMs };
}

export function requireParty({ maxPartySize }: Offer, partySize: number): void {
  if (partySize <= maxPartySize) return;
  throw badInput('party_size', `For more than ${maxPartySize} guests, please call the restaurant`, 'party_too_large');
}

export function placeOf({ name, address, phone }: OutletSettings): Place {
  return { name, address, phone };
}

/** Put into words here, so that a phone in another time zone has nothing to convert. */
export function slotOf(atMs: number, rules: DayRules): GuestSlot {
  const day = dayInWords(stampAt(atMs, rules).calendarDate);
  return { starts_at: instantOf(atMs), day, time: timeInWords(atMs, rules) };
}

async function openTimes(scope: Scope, offer: Offer, date: string, partySize: number): Promise<number[]> {
  if (date < offer.firstDate || date > offer.lastDate) return [];
  return (await openSlots(scope, offer.outletId, { date, partySize }, offer.nowMs)).map((slot) => slot.startsAtMs);
}

export async function dayOffered(scope: Scope, offer: Offer, date: string, partySize: number): Promise<GuestDay> {
  const slots = (await openTimes(scope, offer, date, partySize)).map((atMs) => slotOf(atMs, offer.settings));
  if (slots.length > 0 || date >= offer.lastDate) return { slots, next_date: null };
  const from = date < offer.firstDate ? offer.firstDate : addDays(date, 1);
  for (let days = 0; days < DAYS_SEARCHED_ON; days += 1) {
    const next = addDays(from, days);
    if ((await openTimes(scope, offer, next, partySize)).length > 0) return { slots, next_date: next };
  }
  return { slots, next_date: null };
}

/** In the same business date, earliest first. */
export async function slotsNear(scope: Scope, offer: Offer, wantedMs: number, partySize: number): Promise<GuestSlot[]> {
  const times = await openTimes(scope, offer, stampAt(wantedMs, offer.settings).businessDate, partySize);
  return times
    .sort((a, b) => Math.abs(a - wantedMs) - Math.abs(b - wantedMs))
    .slice(0, NEAREST_SLOTS)
    .sort((a, b) => a - b)
    .map((atMs) => slotOf(atMs, offer.settings));
}
