import { DAY_MS } from '../durations.ts';
import { sumBy } from '../money/arithmetic.ts';
import { STOCK_LIMITS } from './ingredient.ts';

/** Stock with the same code and expiry date is one batch. Stock with no expiry date is in none. */
export interface BatchKey {
  code: string;
  expiresOn: string;
}

export interface Batch extends BatchKey {
  quantity: number;
}

export const EXPIRING_SOON_DAYS = 3;

export function isSameBatch(a: BatchKey, b: BatchKey): boolean {
  return a.code === b.code && a.expiresOn === b.expiresOn;
}

function byExpiry(a: BatchKey, b: BatchKey): number {
  const [first, second] = [a.expiresOn + a.code, b.expiresOn + b.code];
  return first < second ? -1 : Number(first > second);
}

/** Adds signed changes. What is left is in order of expiry, with no empty batch. */
export function changeBatches(batches: readonly Batch[], changes: readonly Batch[]): Batch[] {
  const next = batches.map((batch) => ({ ...batch }));
  for (const { code, expiresOn, quantity } of changes) {
    const batch = next.find((other) => isSameBatch(other, { code, expiresOn }));
    if (batch) batch.quantity += quantity;
    else next.push({ code, expiresOn, quantity });
  }
  return next.filter(({ quantity }) => quantity !== 0).sort(byExpiry);
}

/** Up to `wanted` from the batches in turn. */
export function firstOf(batches: readonly Batch[], wanted: number): Batch[] {
  let left = wanted;
  return batches.flatMap((batch) => {
    const quantity = Math.min(left, batch.quantity);
    if (quantity <= 0) return [];
    left -= quantity;
    return [{ ...batch, quantity }];
  });
}

interface Held {
  quantity: number;
  batches: readonly Batch[];
}

export function undatedIn({ quantity, batches }: Held): number {
  return quantity - sumBy(batches, (batch) => batch.quantity);
}

/**
 * What leaves each batch, as negative changes: the batch named, then whatever expires first, then undated stock. With
 * `freshOn`, what has expired by that date goes last, so that a sale does not make a spoilt batch vanish on paper.
 */
export function takeFromBatches(held: Held, wanted: number, named?: BatchKey, freshOn?: string): Batch[] {
  const undated = { code: '', expiresOn: '', quantity: undatedIn(held) };
  const turn = (batch: Batch): number => {
    if (batch === undated) return 2;
    if (named && isSameBatch(batch, named)) return 0;
    return freshOn !== undefined && batch.expiresOn < freshOn ? 3 : 1;
  };
  const queue = [...held.batches, undated].sort((a, b) => turn(a) - turn(b));
  return firstOf(queue, wanted)
    .filter(({ expiresOn }) => expiresOn !== '')
    .map((batch) => ({ ...batch, quantity: -batch.quantity }));
}

/** What joins each batch. Stock below zero was used before it was entered, so that much of it is gone already. */
export function putInBatches(held: Held, quantity: number, arriving: readonly Batch[]): Batch[] {
  const room = quantity + Math.min(0, held.quantity);
  const kept = firstOf(changeBatches([], firstOf(arriving, quantity)).reverse(), room).reverse();
  let open = held.batches.length;
  return kept.map((batch) => {
    if (held.batches.some((other) => isSameBatch(other, batch)) || ++open <= STOCK_LIMITS.batches) return batch;
    const host = held.batches.findLast((other) => other.expiresOn <= batch.expiresOn) ?? held.batches[0] ?? batch;
    return { ...host, quantity: batch.quantity };
  });
}

/** A batch is good through its expiry date, on which this is zero. */
export function daysLeft(expiresOn: string, today: string): number {
  return (Date.parse(expiresOn) - Date.parse(today)) / DAY_MS;
}

export function expiryInWords(days: number): string {
  if (days < 0) return days === -1 ? 'Expired yesterday' : `Expired ${-days} days ago`;
  return ['Expires today', 'Expires tomorrow'][days] ?? `Expires in ${days} days`;
}
