import { stampAt } from '../../../domain/outlet/business-date.ts';
import type { OutletSettings } from '../../../domain/outlet/outlet.ts';
import type { Scope } from '../../platform/database/scope.ts';
import type { ImportRow } from './imports.ts';
import type { Tally } from './tally.ts';

function inWords(dates: readonly string[]): string {
  return dates.length === 1 ? `${dates[0]}` : `${dates.length} dates from ${dates[0]} to ${dates.at(-1)}`;
}

async function datesSoldHere(scope: Scope, outletId: string, dates: readonly string[]): Promise<string[]> {
  const rows = await scope
    .select('day_totals')
    .select('business_date')
    .distinct()
    .where('outlet_id', '=', outletId)
    .where('business_date', '>=', dates[0] ?? '')
    .where('business_date', '<=', dates.at(-1) ?? '')
    .where('dimension', '=', 'sales')
    .execute();
  const sold = new Set(rows.map((row) => row.business_date));
  return dates.filter((date) => sold.has(date));
}

/** What the new sales' dates give reason to check. */
export async function dateWarnings(
  scope: Scope,
  outlet: { id: string; settings: OutletSettings; earlier: readonly ImportRow[] },
  tally: Tally,
  nowMs: number,
): Promise<string[]> {
  const dates = [...tally.dates];
  const today = stampAt(nowMs, outlet.settings).calendarDate;
  const here = await datesSoldHere(scope, outlet.id, dates);
  const imported = dates.filter((date) => outlet.earlier.some((one) => one.from_date <= date && date <= one.to_date));
  const ahead = dates.filter((date) => date > today);
  return [
    here.length > 0 && `Pangat has sales of its own on ${inWords(here)}. A sale that is in both counts twice.`,
    imported.length > 0 && `An earlier import covers ${inWords(imported)}. Lines that it did not have are added to it.`,
    tally.partlyThere > 0 &&
      `An earlier import has part of ${tally.partlyThere} of these orders. The rest of each counts as another order.`,
    ahead.length > 0 && `The file has sales in the future, on ${inWords(ahead)}.`,
  ].filter((warning) => warning !== false);
}
