import type { Ticket } from '../order/order.ts';
import { ageOf, allowedMinutes } from './timing.ts';

/** From being sent to being marked ready. */
export interface Taken {
  seconds: number;
  /** Its ticket had turned red by then. */
  late: boolean;
}

export interface TicketTimes {
  /** Null until every dish has been marked ready, which one that was served unmarked never is. */
  whole: Taken | null;
  dishes: (Taken & { name: string })[];
}

export interface Spread {
  count: number;
  medianSeconds: number;
  p90Seconds: number;
  late: number;
}

/** Null for a ticket that was voided whole. */
export function timesOf(ticket: Ticket, usualMinutes: number): TicketTimes | null {
  const items = ticket.items.filter((item) => item.state !== 'voided');
  if (items.length === 0) return null;
  const allowed = allowedMinutes(ticket, usualMinutes);
  const dishes = items.flatMap(({ name, readyAt }) => {
    if (!readyAt) return [];
    // The two instants come from two devices, whose clocks may be a second apart.
    const elapsedMs = Math.max(0, Date.parse(readyAt) - Date.parse(ticket.sentAt));
    return { name, seconds: Math.floor(elapsedMs / 1_000), late: ageOf(elapsedMs, allowed) === 'late' };
  });
  const isWhole = dishes.length === items.length;
  return { whole: isWhole ? dishes.reduce((last, dish) => (dish.seconds > last.seconds ? dish : last)) : null, dishes };
}

/** One number that sorts as the times do, since a year has a million of them. */
export function pack({ seconds, late }: Taken): number {
  return 2 * seconds + Number(late);
}

/** Of one or more packed times. The 90th percentile is by nearest rank, so it is a time that something really took. */
export function spreadOf(lists: readonly (readonly number[])[]): Spread {
  const sorted = new Uint32Array(lists.reduce((count, { length }) => count + length, 0));
  let [count, late] = [0, 0];
  for (const list of lists) {
    sorted.set(list, count);
    count += list.length;
    for (const packed of list) late += packed & 1;
  }
  sorted.sort();
  const ranked = (rank: number): number => (sorted[Math.ceil(rank) - 1] ?? 0) >>> 1;
  return {
    count,
    medianSeconds: Math.round((ranked(count / 2) + ranked((count + 1) / 2)) / 2),
    p90Seconds: ranked((9 * count) / 10),
    late,
  };
}
