import { IMPORT_LIMITS } from '../../../domain/history/import-fields.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import type { SalesReading } from '../../../protocol/routes/history.ts';
import type { FileOrder } from './sheet/file-order.ts';

/** What an import adds. */
export interface Tally {
  orders: number;
  lines: number;
  totalMinor: number;
  refundsMinor: number;
  /** In order. */
  dates: Set<string>;
  alreadyThere: number;
  /** Orders of which an earlier import brought only some lines. */
  partlyThere: number;
  preview: SalesReading['preview'];
}

export function emptyTally(): Tally {
  const counts = { orders: 0, lines: 0, totalMinor: 0, refundsMinor: 0, alreadyThere: 0, partlyThere: 0 };
  return { ...counts, dates: new Set(), preview: [] };
}

/** `fresh` is the order without the lines that are there already, of which it had `lineCount` in all. */
export function count(tally: Tally, fresh: FileOrder, lineCount: number): void {
  const { businessDate: date, localTime: time, reference: order, refund, lines } = fresh;
  tally.alreadyThere += lineCount - lines.length;
  if (lines.length === 0) return;
  tally.partlyThere += Number(lines.length < lineCount);
  tally.orders += Number(!refund);
  tally.lines += lines.length;
  tally.dates.add(date);
  for (const { row, name, portion, quantity, grossMinor, discountMinor, taxMinor } of lines) {
    const paidMinor = grossMinor - discountMinor + taxMinor;
    tally[refund ? 'refundsMinor' : 'totalMinor'] += paidMinor;
    if (tally.preview.length >= IMPORT_LIMITS.previewRows) continue;
    const sign = refund ? -1 : 1;
    const sold = { name: portion ? `${name} (${portion})` : name, quantity: sign * quantity };
    tally.preview.push({ row, date, time, order, ...sold, total: toMajor(sign * paidMinor) });
  }
}
