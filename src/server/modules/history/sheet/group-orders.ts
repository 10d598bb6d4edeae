import { IMPORT_LIMITS } from '../../../../domain/history/import-fields.ts';
import { FileError } from '../../../platform/files/file-error.ts';
import { titleOf } from '../../../platform/files/headings.ts';
import { quoted } from '../../../platform/files/table.ts';
import type { Moment } from './moments.ts';
import { columnOf } from './table.ts';
import type { Rows } from './usable-rows.ts';

const DAY_MINUTES = 24 * 60;
const LONGEST_MEAL_MINUTES = 4 * 60;

/** A till that starts its numbers again at midnight uses one twice in a business date. */
function isLaterOrder(first: Moment, next: Moment): boolean {
  if (first.calendarDate === next.calendarDate) return false;
  const apart = DAY_MINUTES - Math.abs((first.minutes ?? 0) - (next.minutes ?? 0));
  return apart > LONGEST_MEAL_MINUTES;
}

function badNumbers(rows: Rows, problem: string): FileError {
  const column = columnOf(rows.table, 'order');
  const message = `Column ${column && titleOf(column)} ${problem}. Send a mapping that ignores it or names another.`;
  return new FileError('bad_order_numbers', message, 422, 'mapping');
}

/** The rows of each order, by business date. Numbers may start again each day, and a row with none is an order. */
export function* groupOrders(rows: Rows, numberAt: (at: number) => string): Generator<number[]> {
  const rounded = columnOf(rows.table, 'order')?.cells.values.find((cell) => /^\d[.,]\d{1,5}E\+\d\d$/.test(cell));
  if (rounded) throw badNumbers(rows, `has order numbers that a spreadsheet has rounded, such as ${quoted(rounded)}`);

  const days = new Map<string, number[]>();
  for (const at of rows.usable) {
    const { businessDate } = rows.momentAt(at);
    const day = days.get(businessDate);
    if (day) day.push(at);
    else days.set(businessDate, [at]);
  }
  for (const date of [...days.keys()].sort()) {
    const orders = new Map<string, number[]>();
    for (const at of days.get(date) ?? []) {
      const number = numberAt(at);
      if (number === '') {
        yield [at];
        continue;
      }
      const [first] = orders.get(number) ?? [];
      const isAnother = first !== undefined && isLaterOrder(rows.momentAt(first), rows.momentAt(at));
      const key = isAnother ? `${number}\n` : number;
      const order = orders.get(key) ?? [];
      orders.set(key, order);
      if (order.push(at) > IMPORT_LIMITS.linesPerOrder) {
        throw badNumbers(rows, `gives more than ${IMPORT_LIMITS.linesPerOrder} lines the number ${quoted(number)}`);
      }
    }
    yield* orders.values();
  }
}
