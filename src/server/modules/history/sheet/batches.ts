import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { sumBy } from '../../../../domain/money/arithmetic.ts';
import type { Currency } from '../../../../domain/money/currency.ts';
import { type HistoryPiece, historyPieces } from '../../sales-facts/history-pieces.ts';
import { count, emptyTally, type Tally } from '../tally.ts';
import type { FileOrder } from './file-order.ts';
import { type MarksByDate, marksOf, sieveOf } from './sieve.ts';

export interface Batch extends HistoryPiece {
  marks: [calendarDate: string, marks: string][];
}

/** What a file adds to the outlet. */
export interface Additions {
  tally: Tally;
  /** None for a dry run. */
  batches: Uint8Array[];
}

/** A million lines wait their turn compressed. Details have a line each, so that they need not be parsed again. */
function pack({ details, ...rest }: Batch): Uint8Array {
  // Copied, or it would keep the whole of zlib's buffer.
  return new Uint8Array(deflateRawSync([JSON.stringify(rest), ...details].join('\n'), { level: 1 }));
}

export function unpack(packed: Uint8Array): Batch {
  const [rest = '', ...details] = inflateRawSync(packed, { chunkSize: 96 * 1024 })
    .toString()
    .split('\n');
  return { ...JSON.parse(rest), details };
}

/** In memory that threads share, or the tills' thread would stop to copy them all. */
function shared(batches: readonly Uint8Array[]): Uint8Array[] {
  const all = new Uint8Array(new SharedArrayBuffer(sumBy(batches, ({ length }) => length)));
  let end = 0;
  return batches.map((batch) => {
    all.set(batch, end);
    end += batch.length;
    return all.subarray(end - batch.length, end);
  });
}

/** Does all that needs no database, so that the tills' thread has only to write. */
export function additionsOf(
  orders: Iterable<FileOrder>,
  { earlier, dryRun, currency }: { earlier: MarksByDate; dryRun: boolean; currency: Currency },
): Additions {
  const [tally, sieve] = [emptyTally(), sieveOf(earlier)];
  function* toWrite(): Generator<FileOrder> {
    for (const order of orders) {
      const fresh = sieve(order);
      count(tally, fresh, order.lines.length);
      if (!dryRun && fresh.lines.length > 0) yield fresh;
    }
  }
  const pieces = historyPieces(toWrite(), currency);
  const batches = Array.from(pieces, ([piece, its]) => pack({ ...piece, marks: [...marksOf(its)] }));
  return { tally, batches: shared(batches) };
}
