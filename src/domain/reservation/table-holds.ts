import type { Span } from './reservation.ts';

/** Some tables, for some time: a reservation, guests who are eating, or room kept for a party that has no table yet. */
export interface Hold extends Span {
  tableIds: readonly string[];
}

/** The times for which one table is held, in the order of their starts. They may overlap. */
export type Diary = Span[];

export function enter(diary: Diary, { startsAtMs, endsAtMs }: Span): void {
  diary.splice(diary.findLastIndex((held) => held.startsAtMs <= startsAtMs) + 1, 0, { startsAtMs, endsAtMs });
}

/** The first instant, from a given one, at which a table is free and stays so for a whole meal. */
export function freeFrom(diary: Diary, fromMs: number, mealMs: number): number {
  let atMs = fromMs;
  for (const held of diary) {
    if (held.startsAtMs >= atMs + mealMs) break;
    if (held.endsAtMs > atMs) atMs = held.endsAtMs;
  }
  return atMs;
}
