import { type Batch, changeBatches, firstOf } from '../stock/batches.ts';
import { scaleQuantity } from '../stock/units.ts';
import type { Outcome, TransferLine } from './transfer.ts';

/** Below zero for a shortfall, and zero until it has been received. */
export function differenceOf({ sent = 0, received = sent }: TransferLine): number {
  return received - sent;
}

/** The cost of so much of a line, given the cost of all that was sent. */
export function shareOf({ sent = 0 }: TransferLine, costMinor: number, quantity: number): number {
  return sent === 0 ? 0 : scaleQuantity(costMinor, quantity, sent);
}

/** In the sender's currency. With the share of what came, it adds up to exactly what was sent. */
export function differenceMinorOf(line: TransferLine): number {
  const { sent = 0, received = sent, costMinor = 0 } = line;
  return shareOf(line, costMinor, received) - costMinor;
}

export function outcomesFor(difference: number): Outcome[] {
  if (difference === 0) return [];
  return difference > 0 ? ['sent_extra'] : ['lost', 'not_sent'];
}

/**
 * The batches that make up a stretch of a line. Nobody notes which batch fell short, so what came is taken to be what
 * expires first, and an excess to be of the last batch.
 */
export function batchesBetween({ sent = 0, batches = [] }: TransferLine, from: number, to: number): Batch[] {
  const last = batches.at(-1);
  const all = last && to > sent ? changeBatches(batches, [{ ...last, quantity: to - sent }]) : batches;
  const before = firstOf(all, from).map((batch) => ({ ...batch, quantity: -batch.quantity }));
  return changeBatches(firstOf(all, to), before);
}
