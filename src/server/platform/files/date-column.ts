import { type DateOrder, dateOrderOf, parseDate, settleDate, type WrittenDate } from './dates.ts';
import { FileError } from './file-error.ts';
import { quoted } from './table.ts';

/** Fewer could all fall on the first twelve days of their months by chance. */
const FEWEST_SWAPPED = 5;

function refusal(message: string): FileError {
  return new FileError('ambiguous_date', message, 422, 'date_order');
}

function isStored({ text }: WrittenDate): boolean {
  return /^(?:\d{4}-\d\d-\d\d|\d{5})$/.test(text);
}

function showsOrder(date: WrittenDate): boolean {
  return date.day_first === null || date.month_first === null;
}

function swapped(date: string): string {
  return `${date.slice(0, 4)}-${date.slice(8)}-${date.slice(5, 7)}`;
}

/** A spreadsheet set to the other order stores 03/04 with day and month exchanged, and leaves 03/25 as text. */
function wasHalfConverted(dates: readonly WrittenDate[]): boolean {
  const stored = dates.filter(isStored);
  return (
    stored.length >= FEWEST_SWAPPED &&
    stored.length < dates.length &&
    dates.every((date) => (isStored(date) ? (date.day_first ?? '').slice(8) <= '12' : showsOrder(date)))
  );
}

function settleOrder(dates: readonly WrittenDate[], given: DateOrder | undefined): DateOrder | undefined {
  const shown = dateOrderOf(dates);
  const [dayFirst, monthFirst] = [
    dates.find((date) => date.month_first === null),
    dates.find((date) => date.day_first === null),
  ];
  if (given && shown && given !== shown) {
    const example = quoted((dayFirst ?? monthFirst)?.text ?? '');
    throw refusal(`The date ${example} cannot be read that way round. Send date_order=${shown}.`);
  }
  if (!given && dayFirst && monthFirst) {
    throw refusal(
      `${quoted(dayFirst.text)} has the day first and ${quoted(monthFirst.text)} the month first. ` +
        'Send date_order=day_first or date_order=month_first, and dates written the other way will be left out.',
    );
  }
  return given ?? shown;
}

/**
 * Reads a whole column's dates in one order, as `YYYY-MM-DD`; null for a cell that holds none.
 * `rowOf` gives the row of the cell at an index, for a refusal.
 */
export function readDateColumn(
  cells: readonly string[],
  given: DateOrder | undefined,
  rowOf: (index: number) => number,
): (string | null)[] {
  const written = new Map([...new Set(cells)].map((cell) => [cell, parseDate(cell)]));
  const dates = [...written.values()].filter((date) => date !== null);
  const order = settleOrder(dates, given);
  const halfConverted = wasHalfConverted(dates);
  if (halfConverted && !given) {
    throw refusal(
      'A spreadsheet seems to have exchanged day and month in the dates up to the 12th, and left the others as text. ' +
        `Send date_order=${order} to put them back, or bring the file as it was exported.`,
    );
  }
  return cells.map((cell, index) => {
    const date = written.get(cell);
    if (!date) return null;
    if (order === undefined) return settleDate(date, undefined, date.day_first === date.month_first ? 0 : rowOf(index));
    return halfConverted && isStored(date) ? swapped(date[order] ?? '') : date[order];
  });
}
