import { setImmediate as turn } from 'node:timers/promises';
import type { SalesChannel } from '../../../domain/books/channels.ts';
import { spreadOf } from '../../../domain/kitchen/times-taken.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import type { KitchenTimes, SpreadView } from '../../../protocol/routes/kitchen.ts';
import type { Scope } from '../../platform/database/scope.ts';
import type { DateRange } from '../books/day-totals.ts';
import type { Outlet } from '../outlets/outlets.ts';
import type { TimesBy } from './day-times.ts';
import { timesBetween } from './kept-days.ts';

/** By name, each date's packed times. */
type Groups = Map<string, number[][]>;

function spreadView(lists: readonly number[][]): SpreadView {
  const { count, medianSeconds, p90Seconds, late } = spreadOf(lists);
  const latePercent = Math.round((1_000 * late) / count) / 10;
  return { count, median_seconds: medianSeconds, p90_seconds: p90Seconds, late, late_percent: latePercent };
}

async function slowestFirst(groups: Groups): Promise<(SpreadView & { name: string })[]> {
  const spreads: (SpreadView & { name: string })[] = [];
  for (const [name, lists] of groups) {
    spreads.push({ name, ...spreadView(lists) });
    // A year has a million times to rank, and sales are taken on this thread.
    await turn();
  }
  return spreads.sort((a, b) => b.median_seconds - a.median_seconds || a.name.localeCompare(b.name));
}

/** Hours are in the order of the first outlet's day. */
export async function kitchenTimes(
  scope: Scope,
  outlets: readonly [Outlet, ...Outlet[]],
  { from, to, channel }: DateRange & { channel?: SalesChannel | undefined },
): Promise<KitchenTimes> {
  const groups: Record<TimesBy, Groups> = { station: new Map(), hour: new Map(), dish: new Map(), untimed: new Map() };
  for (const outlet of outlets) {
    for await (const day of timesBetween(scope, outlet, { from, to })) {
      for (const [through, by, name, times] of day) {
        if (channel && through !== channel) continue;
        const lists = groups[by].get(name);
        if (lists) lists.push(times);
        else groups[by].set(name, [times]);
      }
    }
  }
  const [{ settings }] = outlets;
  const all = [...groups.station.values()].flat();
  const intoDay = (hour: number): number => (hour + 24 - Number.parseInt(settings.dayStartsAt, 10)) % 24;
  return {
    from,
    to,
    late_minutes: settings.kitchenLateMinutes,
    tickets: all.length > 0 ? spreadView(all) : null,
    untimed_tickets: sumBy(groups.untimed.get('') ?? [], ({ length }) => length),
    by_station: (await slowestFirst(groups.station)).map(({ name, ...spread }) => ({ station: name, ...spread })),
    by_dish: await slowestFirst(groups.dish),
    by_hour: (await slowestFirst(groups.hour))
      .map(({ name, ...spread }) => ({ hour: Number(name), ...spread }))
      .sort((a, b) => intoDay(a.hour) - intoDay(b.hour)),
  };
}
