import type { FileLine, FileOrder } from './file-order.ts';

/** 60 bits, and compared only within one date. */
const MARK_LENGTH = 10;

/** Each calendar date's marks, end to end. */
export type MarksByDate = Map<string, string>;

const digit = (bits: number, place: number): number => 48 + ((bits >>> (6 * place)) & 63);

function stirred(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85eb_ca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2_ae35);
  return twice ^ (twice >>> 16);
}

/** Stored marks are made by this, so it must never change. A digest from node:crypto costs several times as much. */
export function markOf(sale: string): string {
  let one = 0x811c_9dc5;
  let other = sale.length;
  for (let at = 0; at < sale.length; at += 1) {
    const unit = sale.charCodeAt(at);
    one = Math.imul(one ^ unit, 0x9e37_79b1);
    one ^= one >>> 15;
    other = Math.imul(other ^ unit, 0x5bd1_e995);
    other ^= other >>> 13;
  }
  const [a, b] = [stirred(one), stirred(other)];
  // biome-ignore format: a line for each half
  return String.fromCharCode(
    digit(a, 0), digit(a, 1), digit(a, 2), digit(a, 3), digit(a, 4),
    digit(b, 0), digit(b, 1), digit(b, 2), digit(b, 3), digit(b, 4),
  );
}

export function marksOf(orders: readonly FileOrder[]): MarksByDate {
  const byDate: MarksByDate = new Map();
  for (const { lines } of orders) {
    for (const { calendarDate, mark } of lines) byDate.set(calendarDate, (byDate.get(calendarDate) ?? '') + mark);
  }
  return byDate;
}

function counted(marks: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (let at = 0; at < marks.length; at += MARK_LENGTH) {
    const mark = marks.slice(at, at + MARK_LENGTH);
    counts.set(mark, (counts.get(mark) ?? 0) + 1);
  }
  return counts;
}

/**
 * Takes out of each order the lines that earlier imports brought. Marks are counted, so a file with a sale three times
 * adds one to the two that are there. Orders must come in date order: only the current dates' counts are held.
 */
export function sieveOf(earlier: MarksByDate): (order: FileOrder) => FileOrder {
  const known = new Map<string, Map<string, number>>();

  function isNew({ calendarDate, mark }: FileLine): boolean {
    const counts = known.get(calendarDate) ?? counted(earlier.get(calendarDate) ?? '');
    known.set(calendarDate, counts);
    const count = counts.get(mark) ?? 0;
    if (count > 0) counts.set(mark, count - 1);
    return count === 0;
  }

  return (order) => {
    if (earlier.size === 0) return order;
    for (const date of known.keys()) if (date < order.businessDate) known.delete(date);
    return { ...order, lines: order.lines.filter(isNew) };
  };
}
