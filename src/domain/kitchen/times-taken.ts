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

/** Of one or more. The 90th percentile is by nearest rank, so it is a time that something really took. */
export function spreadOf(taken: readonly Taken[]): Spread {
  const sorted = Float64Array.from(taken, ({ seconds }) => seconds).sort();
  const count = sorted.length;
  const ranked = (rank: number): number => sorted[Math.ceil(rank) - 1] ?? 0;
  return {
    count,
    medianSeconds: Math.round((ranked(count / 2) + ranked((count + 1) / 2)) / 2),
    p90Seconds: ranked((9 * count) / 10),
    late: taken.filter(({ late }) => late).length,
  };
}
