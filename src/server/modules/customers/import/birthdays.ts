import { addDays } from '../../../../domain/outlet/business-date.ts';
import { readDateColumn } from '../../../platform/files/date-column.ts';
import { type DateOrder, parseDate } from '../../../platform/files/dates.ts';
import { FileError } from '../../../platform/files/file-error.ts';
import { quoted } from '../../../platform/files/table.ts';
import { splitMoment } from '../../../platform/files/times.ts';

const LEAP_YEAR = '2000';
const SERIAL_START = '1899-12-30';

/** The year is not kept, and a birthday may lack one or be older than any sale, so each is given the same. */
function inLeapYear(cell: string): string {
  const { date } = splitMoment(cell);
  const text = /^\d{5}$/.test(date) ? addDays(SERIAL_START, Number(date)) : date.replace(/^--/, '0000-');
  if (/^\d{8}$/.test(text)) return LEAP_YEAR + text.slice(4);
  const dated = text.replace(/(?<!\d)\d{4}(?!\d)/, LEAP_YEAR);
  return parseDate(dated) ? dated : `${text.replace(/\.$/, '')}/${LEAP_YEAR}`;
}

export function isBirthday(cell: string): boolean {
  return parseDate(inLeapYear(cell)) !== null;
}

/** Each as `MM-DD`, in the one order that the whole column shows; null for a cell that holds none. */
export function readBirthdays(
  cells: readonly string[],
  given: DateOrder | undefined,
  rowOf: (index: number) => number,
): (string | null)[] {
  const dated = cells.map(inLeapYear);
  try {
    return readDateColumn(dated, given, rowOf).map((date) => date?.slice(5) ?? null);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const message = error.message
      .replace(/"[^"]*"/g, (text) => quoted(cells[dated.indexOf(text.slice(1, -1))] ?? text))
      .replace(/2000-(\d\d)-(\d\d)/g, (date) =>
        new Date(date).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' }),
      );
    throw new FileError(error.code, message, error.status, error.field);
  }
}
