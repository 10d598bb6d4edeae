import { MINUTE_MS } from '../../../../domain/durations.ts';
import { addDays, type DayRules, stampAt } from '../../../../domain/outlet/business-date.ts';
import { readDateColumn } from '../../../platform/files/date-column.ts';
import { FileError } from '../../../platform/files/file-error.ts';
import type { RowNotes } from '../../../platform/files/row-notes.ts';
import { parseTime, splitMoment } from '../../../platform/files/times.ts';
import type { SalesFileOptions } from './sales-file.ts';
import { columnOf, type FullColumn, type Table } from './table.ts';

/** When a row was sold, on the outlet's clock. */
export interface Moment {
  calendarDate: string;
  businessDate: string;
  /** Since midnight. */
  minutes: number | null;
}

type Wall = Omit<Moment, 'businessDate'>;

/** A program that has no times writes midnight for every sale. */
function isAllMidnight(times: readonly (number | null)[]): boolean {
  return times.every((minutes) => !minutes);
}

function wallTimes(column: FullColumn, table: Table, options: SalesFileOptions, rules: DayRules): (Wall | null)[] {
  const written = column.cells.values.map(splitMoment);
  const rowOf = (code: number): number => table.rows[column.cells.firstWith(code)] ?? 0;
  const dates = readDateColumn(
    written.map(({ date }) => date),
    options.dateOrder,
    rowOf,
  );
  const timeless = isAllMidnight(written.map(({ minutes }) => minutes));
  return written.map(({ minutes, offsetMinutes }, code) => {
    const calendarDate = dates[code];
    if (!calendarDate) return null;
    if (timeless || minutes === null) return { calendarDate, minutes: null };
    if (offsetMinutes === null) return { calendarDate, minutes };
    const stamp = stampAt(Date.parse(calendarDate) + (minutes - offsetMinutes) * MINUTE_MS, rules);
    return { calendarDate: stamp.calendarDate, minutes: parseTime(stamp.localTime) };
  });
}

function timeReader(table: Table): (at: number) => number | null {
  const { cells } = columnOf(table, 'time') ?? {};
  const times = cells?.values.map((cell) => parseTime(cell) ?? splitMoment(cell).minutes) ?? [];
  return cells && !isAllMidnight(times) ? (at) => times[cells.codeAt(at)] ?? null : () => null;
}

/** Null for a row with no date that can be read. */
export function momentReader(
  table: Table,
  options: SalesFileOptions,
  rules: DayRules,
  notes: RowNotes,
): (at: number) => Moment | null {
  const timeAt = timeReader(table);
  const column = columnOf(table, 'date');
  const { date } = options;
  if (!column) {
    if (date === undefined) throw new FileError('no_dates', 'The file has no dates.', 422, 'date');
    return (at) => ({ calendarDate: date, businessDate: date, minutes: timeAt(at) });
  }
  if (date !== undefined) notes.warn('The file has dates of its own, so the date that was given is not used.');

  const walls = wallTimes(column, table, options, rules);
  const dayStart = /business/i.test(column.header) ? 0 : (parseTime(rules.dayStartsAt) ?? 0);
  const eves = new Map<string, string>();
  const eveOf = (day: string): string => eves.get(day) ?? eves.set(day, addDays(day, -1)).get(day) ?? day;
  return (at) => {
    const wall = walls[column.cells.codeAt(at)];
    if (!wall) return null;
    const { calendarDate } = wall;
    const minutes = wall.minutes ?? timeAt(at);
    const businessDate = minutes !== null && minutes < dayStart ? eveOf(calendarDate) : calendarDate;
    return { calendarDate, businessDate, minutes };
  };
}
