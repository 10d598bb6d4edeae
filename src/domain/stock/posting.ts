import { addDays } from '../outlet/business-date.ts';
import type { Balance } from './balance.ts';
import { type Batch, changeBatches, firstOf, putInBatches, takeFromBatches, undatedIn } from './batches.ts';
import { averageRate, correctedRate, costOf, MAX_RATE, MAX_VALUE_MINOR, rateOf, rateWithout } from './cost.ts';
import type { Movement, MovementKind, NewMovement } from './movement.ts';
import { MAX_QUANTITY, opposite } from './units.ts';

export type CountMark = Pick<Movement, 'at' | 'businessDate' | 'source' | 'staffId'>;

export interface Circumstances {
  shelfLifeDays: number | null;
  /** The first count of this ingredient in this place that was taken after the movement happened. */
  laterCount?: CountMark | undefined;
}

export interface Posting {
  balance: Balance;
  /** The movement that was asked for. */
  movement: Movement;
  /** That one, with those that the ledger adds around it. */
  rows: Movement[];
}

const RATES_REMEMBERED = 16;
const DATED_BY_SHELF_LIFE = new Set<MovementKind>(['opening', 'purchase', 'made', 'transfer_in']);
const MUST_BE_FRESH = new Set<MovementKind>(['sale', 'staff_meal', 'used_in_making', 'transfer_out']);

function batchChanges(balance: Balance, given: NewMovement, shelfLifeDays: number | null): Batch[] {
  const { kind, quantity, businessDate, batch } = given;
  if (kind === 'moved' || quantity === 0) return [];
  if (quantity < 0) {
    if (balance.batches.length === 0) return [];
    const wasFresh = MUST_BE_FRESH.has(kind) || given.source.kind === 'order';
    return takeFromBatches(balance, -quantity, batch ?? undefined, wasFresh ? businessDate : undefined);
  }
  if (given.batches?.length) return putInBatches(balance, quantity, given.batches);
  if (batch) return putInBatches(balance, quantity, [{ ...batch, quantity }]);
  if (shelfLifeDays === null || !DATED_BY_SHELF_LIFE.has(kind)) return [];
  return putInBatches(balance, quantity, [{ code: '', expiresOn: addDays(businessDate, shelfLifeDays), quantity }]);
}

function rateAfter(balance: Balance, { quantity, costMinor, revalue }: NewMovement): number | null {
  if (revalue) {
    return 'rate' in revalue ? revalue.rate : correctedRate(balance, revalue.delivered, revalue.differenceMinor);
  }
  if (typeof costMinor !== 'number' || quantity === 0) return balance.rate;
  if (quantity > 0) return averageRate(balance, quantity, costMinor);
  return rateWithout(balance, balance.pastRates, -quantity, Math.abs(costMinor));
}

/** What a supplier's paper says that it is worth, where that is not just the change in the value on hand. */
function statedValue({ quantity, costMinor, revalue }: NewMovement): { valueMinor?: number } {
  if (revalue) return 'differenceMinor' in revalue ? { valueMinor: revalue.differenceMinor } : {};
  return quantity < 0 && typeof costMinor === 'number' ? { valueMinor: opposite(Math.abs(costMinor)) } : {};
}

function postOne(before: Balance, given: NewMovement, batches: Batch[]): Posting | null {
  const { ingredientId, at, businessDate, staffId, source, kind, quantity, revalue } = given;
  const placeId = given.placeId ?? before.homePlaceId;
  const rate = rateAfter(before, given);
  const reached = before.quantity + quantity;
  const furthest = Math.max(Math.abs(reached), Math.abs(before.quantity));
  const inPlace = Math.abs((before.places[placeId] ?? 0) + quantity);
  if (Math.max(furthest, inPlace) > MAX_QUANTITY || (rate ?? 0) > MAX_RATE) return null;
  if (costOf(furthest, rate) > MAX_VALUE_MINOR) return null;

  const balance = { ...before, rate, places: { ...before.places } };
  if (before.rate !== null && rate !== before.rate) {
    // The price paid too: once a dearer delivery has gone back, the average may be as low as that.
    const paid = quantity > 0 && typeof given.costMinor === 'number' ? [rateOf(given.costMinor, quantity)] : [];
    balance.pastRates = [...before.pastRates, ...paid, before.rate].slice(-RATES_REMEMBERED);
  }
  const rows: Movement[] = [];
  const common = { ingredientId, placeId, at, businessDate, staffId, source, quantity: 0, batches: [] };

  function add(part: Pick<Movement, 'kind' | 'reason'> & Partial<Movement>): Movement {
    const row = { ...common, ...part };
    balance.quantity += row.quantity;
    const valueMinor = part.valueMinor ?? costOf(balance.quantity, rate) - balance.valueMinor;
    balance.valueMinor += valueMinor;
    balance.sequence += 1;
    balance.places[placeId] = (balance.places[placeId] ?? 0) + row.quantity;
    if (balance.places[placeId] === 0) delete balance.places[placeId];
    if (row.batches.length > 0) balance.batches = changeBatches(balance.batches, row.batches);
    const posted = { ...row, valueMinor, sequence: balance.sequence, quantityAfter: balance.quantity };
    rows.push(posted);
    return posted;
  }
  const isOffRate = (): boolean => costOf(balance.quantity, rate) !== balance.valueMinor;

  // The new price also prices what was there. That is booked apart, so that a delivery is worth what it cost.
  if (quantity > 0 && (before.rate === null || before.quantity < 0) && isOffRate()) {
    if (before.quantity < 0) add({ kind: 'use_repriced', reason: 'Used before it was entered' });
    else add({ kind: 'revaluation', reason: 'It had no cost before' });
  }

  const ownKind = revalue && 'rate' in revalue && before.quantity < 0 ? 'use_repriced' : kind;
  const movement = add({ kind: ownKind, quantity, reason: given.reason ?? '', batches, ...statedValue(given) });
  if (isOffRate()) add({ kind: 'use_repriced', reason: 'Part of it was used at the old cost' });

  if (kind === 'count' && at > (balance.countedAt[placeId] ?? '')) {
    balance.countedAt = { ...balance.countedAt, [placeId]: at };
  }
  return { balance, movement, rows };
}

/** Null when the balance would pass what whole numbers hold exactly. */
export function post(
  before: Balance,
  given: NewMovement,
  { shelfLifeDays, laterCount }: Circumstances,
): Posting | null {
  if (!laterCount || given.quantity === 0) return postOne(before, given, batchChanges(before, given, shelfLifeDays));
  const correction: NewMovement = {
    ...{ ...laterCount, ingredientId: given.ingredientId, placeId: given.placeId },
    ...{ kind: 'count', quantity: opposite(given.quantity) },
    reason: 'Happened before the count, and was entered after it',
  };
  // The count took a late delivery in at the old average. That goes out first, or the delivery is averaged with itself.
  const isBought = given.quantity > 0 && typeof given.costMinor === 'number';
  const first = postOne(before, isBought ? correction : given, []);
  // It also came in with no date, and what is left of it now gets one.
  const dated = isBought ? firstOf(batchChanges(before, given, shelfLifeDays), undatedIn(before)) : [];
  const second = first && postOne(first.balance, isBought ? given : correction, dated);
  if (!first || !second) return null;
  const { movement } = isBought ? second : first;
  return { balance: second.balance, movement, rows: [...first.rows, ...second.rows] };
}
