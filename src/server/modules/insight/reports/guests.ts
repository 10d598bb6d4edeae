import { sumBy } from '../../../../domain/money/arithmetic.ts';
import { type Cells, columnsOf, type Findings, percentOf } from '../../../../domain/reports/table.ts';
import { daysIn } from '../../../../domain/time/leave.ts';
import { type NewAndReturning, repeatGuests } from '../../sales-facts/guests.ts';
import type { Asking } from './asking.ts';

function cellsOf(name: string, days: readonly NewAndReturning[]): Cells {
  const [first, again] = [sumBy(days, (day) => day.new.visits), sumBy(days, (day) => day.returning.visits)];
  return {
    name,
    returning: again,
    new: first,
    share: percentOf(again, first + again),
    returning_spend: sumBy(days, (day) => day.returning.spendMinor),
    new_spend: sumBy(days, (day) => day.new.spendMinor),
  };
}

export async function guestsReport({ scope, filter }: Asking): Promise<Findings> {
  const { byDay, cameAgain, ...guests } = await repeatGuests(scope, filter);
  const everyone = guests.new.guests + guests.returning.guests;
  return {
    headlines: [
      { label: 'Known guests', type: 'number', value: everyone },
      { label: 'New', type: 'number', value: guests.new.guests },
      { label: 'Had come before', type: 'percent', value: percentOf(guests.returning.guests, everyone) },
      { label: 'Came twice or more', type: 'number', value: cameAgain },
    ],
    tables: [
      {
        key: 'visits',
        title: 'Visits by day',
        description: 'A guest is new only on the date of their first visit. Spend is with tax, less refunds.',
        columns: columnsOf({
          name: ['Day', 'date'],
          returning: ['Repeat visits', 'number'],
          new: ['First visits', 'number'],
          share: ['Share repeat', 'percent'],
          returning_spend: ['Repeat spend', 'money'],
          new_spend: ['First spend', 'money'],
        }),
        measure: 'returning',
        rows: byDay.map((day) => ({
          key: day.date,
          cells: cellsOf(day.date, [day]),
          behind: { by: 'day', key: day.date },
          place: daysIn({ from: filter.from, to: day.date }),
        })),
        total: cellsOf('Total', byDay),
      },
    ],
    notes: [
      "A guest is known by their phone number, so orders without one, and imported orders, are left out. A day opens all of that day's bills.",
    ],
  };
}
