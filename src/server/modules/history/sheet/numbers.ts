import { scale } from '../../../../domain/money/arithmetic.ts';
import { type DecimalStyle, decimalStyleOf, parseFigure, settleFigure } from '../../../platform/files/figures.ts';
import type { Suggested } from './headings.ts';
import { columnsOf, type FullColumn, type Table } from './table.ts';

export const THOUSAND = 1_000;

/** Decimals kept: money in minor units, and quantities and percentages in thousandths. */
const PLACES: Partial<Record<Suggested, number>> = {
  ...{ price: 2, gross: 2, net: 2, paid: 2, amount: 2, discount: 2, order_discount: 2, tax: 2, order_tax: 2 },
  ...{ quantity: 3, discount_percent: 3 },
};

/** A row's number in whole units of its column: null for an empty cell, and NaN for one that holds no number. */
export type NumberAt = (at: number) => number | null;

/** Rounded half up, since tills that keep more decimals export them. */
function scaled(text: string, places: number): number {
  const [whole = '', fraction = ''] = text.split('.');
  const kept = Number(whole + fraction.padEnd(places, '0').slice(0, places));
  return kept + Number((fraction[places] ?? '0') >= '5');
}

/** For a quantity in thousandths. Both are zero or more. */
export function times(priceMinor: number, quantity: number): number {
  return quantity % THOUSAND === 0 ? priceMinor * (quantity / THOUSAND) : scale(priceMinor, quantity, THOUSAND);
}

function withoutSigns(cell: string, field: Suggested): string {
  if (field === 'discount_percent') return cell.replace(/\s?%$/, '');
  return field === 'quantity' ? cell.replace(/^[x×]\s?|\s?(?:[x×]|pcs?|nos?|units?|kg)\.?$/i, '') : cell;
}

/** Reads every column of numbers in the one decimal style that the whole file shows. */
export function numberReaders(table: Table, given: DecimalStyle | undefined): Map<FullColumn, NumberAt> {
  for (const column of columnsOf(table, 'discount')) {
    if (column.cells.values.some((cell) => cell.endsWith('%'))) column.field = 'discount_percent';
  }
  const written = table.columns
    .filter(({ field }) => field in PLACES)
    .map((column) => ({
      column,
      figures: column.cells.values.map((cell) => parseFigure(withoutSigns(cell, column.field))),
    }));
  const style = given ?? decimalStyleOf(written.flatMap(({ figures }) => figures.filter((figure) => figure !== null)));

  return new Map(
    written.map(({ column, figures }) => {
      const read = (cell: string, code: number): number | null => {
        const figure = figures[code];
        if (!figure) return /^\p{Sc}?\s*-?$/u.test(cell) ? null : Number.NaN;
        const isAmbiguous = !style && figure.point !== null && figure.comma !== null && figure.point !== figure.comma;
        const row = isAmbiguous ? (table.rows[column.cells.firstWith(code)] ?? 0) : 0;
        const size = scaled(settleFigure(figure, style, row), PLACES[column.field] ?? 0);
        if (!Number.isSafeInteger(size)) return Number.NaN;
        return figure.negative && size > 0 ? -size : size;
      };
      return [column, column.cells.reader(read)];
    }),
  );
}
