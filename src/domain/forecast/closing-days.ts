import { WEEKDAYS, weekdayOf } from './statistics.ts';

/**
 * The weekdays on which the outlet does not open, from the days on which it sold, in order. A gap of a week or more, or
 * a marked day, says nothing about a weekday.
 */
export function closingDays(days: readonly number[], isMarked: (day: number) => boolean): Set<number> {
  const wasShut = WEEKDAYS.map((): boolean[] => []);
  for (const [place, day] of days.entries()) {
    const before = days[place - 1] ?? day;
    const first = day - before > 7 ? day : Math.min(day, before + 1);
    for (let one = first; one <= day; one++) if (!isMarked(one)) wasShut[weekdayOf(one)]?.push(one !== day);
  }
  return new Set(
    WEEKDAYS.filter((weekday) => {
      const weeks = wasShut[weekday] ?? [];
      const shutIn = (latest: number): number => weeks.slice(-latest).filter(Boolean).length;
      const always = weeks.length >= 2 && !weeks.includes(false);
      // One opening does not end a long habit, but it ends a new one.
      return always || (shutIn(1) === 1 && shutIn(4) >= 3) || shutIn(8) >= 7;
    }),
  );
}
