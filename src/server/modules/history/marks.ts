import { addDays } from '../../../domain/outlet/business-date.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import { type FileLine, type FileOrder, MARK_LENGTH } from './sheet/batches.ts';

const PARTS_DELETED_AT_ONCE = 100;

type Earlier = Pick<Rows['sales_imports'], 'id' | 'from_date' | 'to_date'>;
type Read = <Result>(work: (scope: Scope) => Promise<Result>) => Promise<Result>;

/** Keeps a batch's marks, a row for each date. */
export async function saveMarks(
  scope: Scope,
  of: { import_id: string; outlet_id: string; part: number },
  orders: readonly FileOrder[],
): Promise<void> {
  const byDate = new Map<string, string>();
  for (const { lines } of orders) {
    for (const { calendarDate, mark } of lines) byDate.set(calendarDate, (byDate.get(calendarDate) ?? '') + mark);
  }
  const rows = [...byDate].map(([date, marks]) => ({ ...of, calendar_date: date, marks }));
  await inBatches(rows, (batch) => scope.insert('sales_import_marks', batch));
}

/** Deletes a piece, and is true once there are none. */
export async function deleteMarks(scope: Scope, importId: string): Promise<boolean> {
  const { first } = await scope
    .select('sales_import_marks')
    .select(({ fn }) => fn.min<number | null>('part').as('first'))
    .where('import_id', '=', importId)
    .executeTakeFirstOrThrow();
  if (first === null) return true;
  const marks = scope.delete('sales_import_marks').where('import_id', '=', importId);
  await marks.where('part', '<', first + PARTS_DELETED_AT_ONCE).execute();
  return false;
}

/**
 * Takes out of each batch the lines that earlier imports brought. Marks are counted, so a file with a sale three times
 * adds one to the two that are there. Batches must come in date order: only the current dates' marks are held.
 */
export function sieveOf(
  read: Read,
  outletId: string,
  earlier: readonly Earlier[],
): (orders: readonly FileOrder[]) => Promise<FileOrder[]> {
  const ids = new Set(earlier.map(({ id }) => id));
  // An import's last business date runs into the next calendar date.
  const spans = earlier.map(({ from_date: from, to_date: to }) => ({ from, to: addDays(to, 1) }));
  const known = new Map<string, Map<string, number>>();

  async function load(dates: string[]): Promise<void> {
    for (const date of dates) known.set(date, new Map());
    const covered = dates.filter((date) => spans.some(({ from, to }) => from <= date && date <= to));
    if (covered.length === 0) return;
    const rows = await read((scope) =>
      scope
        .select('sales_import_marks')
        .select(['import_id', 'calendar_date', 'marks'])
        .where('outlet_id', '=', outletId)
        .where('calendar_date', 'in', covered)
        .execute(),
    );
    for (const { import_id: id, calendar_date: date, marks } of rows) {
      const counts = known.get(date);
      for (let at = 0; counts && ids.has(id) && at < marks.length; at += MARK_LENGTH) {
        const mark = marks.slice(at, at + MARK_LENGTH);
        counts.set(mark, (counts.get(mark) ?? 0) + 1);
      }
    }
  }

  function isNew({ calendarDate, mark }: FileLine): boolean {
    const counts = known.get(calendarDate);
    const count = counts?.get(mark) ?? 0;
    if (count > 0) counts?.set(mark, count - 1);
    return count === 0;
  }

  return async (orders) => {
    if (earlier.length === 0) return [...orders];
    for (const date of known.keys()) if (date < (orders[0]?.businessDate ?? '')) known.delete(date);
    const dates = new Set(orders.flatMap(({ lines }) => lines.map(({ calendarDate }) => calendarDate)));
    await load([...dates].filter((date) => !known.has(date)));
    return orders.map((order) => ({ ...order, lines: order.lines.filter(isNew) }));
  };
}
