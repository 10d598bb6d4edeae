import { type Cells, columnsOf, type Findings, type Row, type Table } from '../../../../domain/reports/table.ts';
import type { SpreadView } from '../../../../protocol/routes/kitchen.ts';
import { kitchenTimes } from '../../kitchen/kitchen-times.ts';
import type { Asking } from './asking.ts';

function cellsOf(name: string, spread: SpreadView): Cells {
  return {
    name,
    median: spread.median_seconds,
    p90: spread.p90_seconds,
    late: spread.late_percent,
    count: spread.count,
  };
}

function tableOf(by: string, description: string, rows: Row[], all: SpreadView | null): Table {
  return {
    key: by.toLowerCase(),
    title: `By ${by.toLowerCase()}`,
    description,
    columns: columnsOf({
      name: [by, 'text'],
      median: ['Median', 'seconds'],
      p90: ['90th percentile', 'seconds'],
      late: ['Late', 'percent'],
      count: ['Tickets', 'number'],
    }),
    measure: 'median',
    rows,
    total: all && cellsOf('All', all),
  };
}

export async function kitchenReport({ scope, outlets, filter }: Asking): Promise<Findings> {
  const { tickets, untimed_tickets: untimed, ...times } = await kitchenTimes(scope, outlets, filter);
  const row = (name: string, spread: SpreadView, behind?: Row['behind']): Row => ({
    key: name,
    cells: cellsOf(name, spread),
    behind,
  });
  const hours = times.by_hour.map((one) => row(`${String(one.hour).padStart(2, '0')}:00`, one));
  const stations = times.by_station.map((one) => row(one.station, one));
  const dishes = times.by_dish.map((one) => row(one.name, one, { by: 'item', key: one.name }));
  return {
    headlines: [
      { label: 'Median', type: 'seconds', value: tickets?.median_seconds ?? null, lowerIsBetter: true },
      { label: '90th percentile', type: 'seconds', value: tickets?.p90_seconds ?? null, lowerIsBetter: true },
      { label: 'Late', type: 'percent', value: tickets?.late_percent ?? null, lowerIsBetter: true },
      { label: 'Tickets timed', type: 'number', value: tickets?.count ?? 0 },
    ],
    tables: [
      tableOf('Hour', 'The hour in which the ticket was sent.', hours, tickets),
      tableOf('Station', "A ticket is late after its slowest dish's target, or the outlet's.", stations, tickets),
      tableOf('Dish', 'The slowest first. Dishes that are bumped together share one time.', dishes, null),
    ],
    notes: [
      'A ticket is timed from being sent until it is bumped on the kitchen display. Imported history has no times.',
      ...(untimed > 0 ? [`Leaves out ${untimed} not marked ready.`] : []),
    ],
  };
}
