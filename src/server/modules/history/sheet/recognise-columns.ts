import type { SalesField } from '../../../../domain/history/import-fields.ts';
import { parseDate } from '../../../platform/files/dates.ts';
import { parseFigure } from '../../../platform/files/figures.ts';
import { type SampledColumn as Column, shareOfValues } from '../../../platform/files/headings.ts';
import { parseTime, splitMoment } from '../../../platform/files/times.ts';
import { readYesNo } from '../../../platform/files/words.ts';
import type { Catalogue } from './catalogue.ts';
import { headingOf, isTaxPart, type Suggested } from './headings.ts';
import { readChannel, readOrderType, readPayment } from './labels.ts';

const LINE_AMOUNTS: readonly Suggested[] = ['gross', 'net', 'paid', 'amount'];
const MONEY: readonly Suggested[] = ['price', ...LINE_AMOUNTS];
const ONE_COLUMN_EACH: readonly Suggested[] = [
  ...(['date', 'time', 'order', 'item', 'portion', 'category', 'quantity', 'discount', 'discount_percent'] as const),
  ...(['order_discount', 'order_tax', 'payment', 'order_type', 'channel', 'staff'] as const),
];

const isFigure = (cell: string): boolean => parseFigure(cell) !== null;
const isDate = (cell: string): boolean => parseDate(splitMoment(cell).date) !== null;
const isWords = (cell: string): boolean => /\p{L}{2}/u.test(cell) && !isFigure(cell) && !isDate(cell);
const isWhole = (cell: string): boolean => /^\d+$/.test(cell);
const mostly = (column: Column, fits: (cell: string) => boolean): boolean => shareOfValues(column, fits) >= 0.5;
const variety = ({ values }: Column): number => new Set(values).size;

function hasTimes(column: Column): boolean {
  return mostly(column, (cell) => isDate(cell) && Boolean(splitMoment(cell).minutes));
}

/** A heading is believed only when the content agrees: Odoo's "Taxes" holds names, and "Day" may hold Monday. */
function agrees(column: Column, field: Suggested): boolean {
  if (column.values.length === 0) return field !== 'date' && field !== 'item' && !MONEY.includes(field);
  if (field === 'date') return mostly(column, isDate);
  if (field === 'time') return mostly(column, (cell) => parseTime(cell) !== null);
  if (field === 'void') return mostly(column, (cell) => readYesNo(cell) !== null);
  if (field === 'channel' && /^area$/i.test(column.header)) return column.values.some(readChannel);
  if (field === 'payment' && /^transaction/i.test(column.header)) return column.values.some(readPayment);
  if (field === 'discount') return mostly(column, (cell) => isFigure(cell.replace(/\s?%$/, '')));
  return [...MONEY, 'tax', 'quantity'].includes(field) ? mostly(column, isFigure) : true;
}

/** Order numbers go up slowly, and stay the same for the lines of one order. */
function countsOrders(column: Column): boolean {
  const numbers = column.values.map(Number);
  const steps = numbers.slice(1).map((number, at) => number - (numbers[at] ?? 0));
  const gentle = steps.filter((step) => step >= 0 && step <= 3).length;
  return variety(column) > 3 && column.values.every(isWhole) && gentle >= 0.95 * steps.length;
}

function moneyScore(column: Column): number {
  if (shareOfValues(column, isFigure) < 0.9 || countsOrders(column)) return 0;
  return 1 + shareOfValues(column, (cell) => !isWhole(cell)) + Math.min(variety(column), 50) / 100;
}

function quantityScore(column: Column): number {
  const small = shareOfValues(column, (cell) => isWhole(cell) && Number(cell) >= 1 && Number(cell) <= 20);
  return small >= 0.9 && !countsOrders(column) ? 0.01 + shareOfValues(column, (cell) => cell === '1') : 0;
}

/** Gives columns their fields: by the caller's mapping, then by heading, then by content. */
export function recogniseColumns(
  columns: readonly Column[],
  mapping: Readonly<Record<number, SalesField>>,
  catalogue: Catalogue,
): { fields: Map<Column, Suggested>; guessed: Column[] } {
  const fields = new Map<Column, Suggested>();
  const guessed: Column[] = [];
  const headings = new Map(columns.map((column) => [column, headingOf(column.header)]));
  const rankOf = (column: Column): number => headings.get(column)?.rank ?? 0;
  const has = (...wanted: Suggested[]): boolean => [...fields.values()].some((field) => wanted.includes(field));
  const free = (): Column[] => columns.filter((column) => !fields.has(column));
  const headed = (field: Suggested): Column[] =>
    free()
      .filter((column) => headings.get(column)?.field === field && agrees(column, field))
      .sort((a, b) => Number(b.values.length > 0) - Number(a.values.length > 0) || rankOf(a) - rankOf(b));
  const give = (field: Suggested, chosen: readonly Column[]): void => {
    if (!has(field)) for (const column of chosen) fields.set(column, field);
  };
  const guess = (field: Suggested, score: (column: Column) => number): void => {
    const unknown = has(field) ? [] : free().filter((column) => !headings.get(column) && score(column) > 0);
    const best = unknown.sort((a, b) => score(b) - score(a)).slice(0, 1);
    give(field, best);
    guessed.push(...best);
  };

  for (const column of columns) {
    const field = mapping[column.index];
    if (field) fields.set(column, field);
  }
  const amountIsMapped = has(...LINE_AMOUNTS);
  const priceIsMapped = has('price');

  const timed = free().filter(
    (column) => /^(?:date|time)$/.test(headings.get(column)?.field ?? '') && hasTimes(column),
  );
  give('date', timed.sort((a, b) => rankOf(a) - rankOf(b)).slice(0, 1));
  for (const field of ONE_COLUMN_EACH) give(field, headed(field).slice(0, 1));
  give('price', headed('price').slice(0, 1));
  // A price that the caller chose is not overruled by a total that they did not.
  if (!amountIsMapped && !priceIsMapped) for (const field of LINE_AMOUNTS) give(field, headed(field));
  const taxes = headed('tax');
  const wholeTax = taxes.filter(({ header }) => !isTaxPart(header)).slice(0, 1);
  give('tax', wholeTax.length > 0 ? wholeTax : taxes);
  give('status', headed('status'));
  give('void', headed('void'));

  const onMenu = (column: Column): number => shareOfValues(column, (cell) => catalogue.byCode(cell) !== null);
  const coded = headed('code').sort((a, b) => onMenu(b) - onMenu(a));
  give('code', coded.slice(0, 1));

  guess('date', (column) => shareOfValues(column, (cell) => !isFigure(cell) && isDate(cell)) - 0.8);
  guess('time', (column) => shareOfValues(column, (cell) => cell.includes(':') && parseTime(cell) !== null) - 0.8);
  guess('payment', (column) => shareOfValues(column, (cell) => readPayment(cell) !== null) - 0.8);
  guess('order_type', (column) => shareOfValues(column, (cell) => readOrderType(cell) !== null) - 0.8);
  if (!has('item', 'code')) guess('item', (column) => (mostly(column, isWords) ? variety(column) : 0));
  // Numbers under a strange heading are only guessed at where the other headings are strange too.
  if ([...headings.values()].filter(Boolean).length * 2 <= columns.length) {
    guess('order', (column) => Number(countsOrders(column) && variety(column) < column.values.length));
    if (!has('item', 'code')) guess('code', (column) => onMenu(column) - 0.8);
    const figures = free().filter((column) => !headings.get(column) && moneyScore(column) > 0);
    if (figures.length > 1 || has(...MONEY)) guess('quantity', quantityScore);
  }
  if (!has(...MONEY)) guess('price', moneyScore);
  return { fields, guessed };
}
