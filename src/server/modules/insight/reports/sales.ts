import type { SalesDimension } from '../../../../domain/insight/dimensions.ts';
import { ONE_UNIT } from '../../../../domain/insight/entry.ts';
import { type Figures, noFigures } from '../../../../domain/insight/figures.ts';
import type { SalesReport, SalesRow } from '../../../../domain/insight/sales.ts';
import { scale } from '../../../../domain/money/arithmetic.ts';
import { addDays } from '../../../../domain/outlet/business-date.ts';
import { firstOfMonth, monthNumber } from '../../../../domain/reports/calendar.ts';
import {
  type Cells,
  type Column,
  columnsOf,
  type Findings,
  type Headline,
  percentOf,
  ratioOf,
  type Table,
} from '../../../../domain/reports/table.ts';
import { type Dates, daysIn } from '../../../../domain/time/leave.ts';
import { salesBy } from '../../sales-facts/sales-by.ts';
import type { Asking, Finder } from './asking.ts';

/** Beyond this, the empty days before the first sale and after the last are left out. */
const MOST_DAYS_IN_FULL = 120;

interface Layout {
  columns: Column[];
  measure: string;
  description: string;
  cells(figures: Figures, all: Figures): Cells;
  headlines(all: Figures): Headline[];
}

function average(totalMinor: number, count: number): number | null {
  return count > 0 ? scale(totalMinor, 1, count) : null;
}

const OF_BILLS: Layout = {
  columns: columnsOf({
    total: ['Sales', 'money'],
    orders: ['Bills', 'number'],
    average: ['Average bill', 'money'],
    discounts: ['Discounts', 'money'],
    tax: ['Tax', 'money'],
    refunds: ['Refunds', 'money'],
    net: ['Net sales', 'money'],
  }),
  measure: 'total',
  description: 'Settled bills, with tax. A refund counts when it is made.',
  cells: ({ orders, totalMinor, discountMinor, taxMinor, refundsMinor }) => ({
    total: totalMinor,
    orders,
    average: average(totalMinor, orders),
    discounts: discountMinor,
    tax: taxMinor,
    refunds: refundsMinor,
    net: totalMinor - refundsMinor,
  }),
  headlines: ({ orders, totalMinor, refundsMinor }) => [
    { label: 'Sales', type: 'money', value: totalMinor },
    { label: 'Bills', type: 'number', value: orders },
    { label: 'Average bill', type: 'money', value: average(totalMinor, orders) },
    { label: 'Refunded', type: 'money', value: refundsMinor, lowerIsBetter: true },
  ],
};

const OF_DISHES: Layout = {
  columns: columnsOf({
    total: ['Revenue', 'money'],
    quantity: ['Sold', 'number'],
    discounts: ['Discounts', 'money'],
    share: ['Share of revenue', 'percent'],
  }),
  measure: 'total',
  description: 'At menu prices, after discounts. Refunds, and packing, delivery and service charges, name no dish.',
  cells: ({ quantity, discountMinor, totalMinor }, all) => ({
    total: totalMinor,
    quantity: quantity / ONE_UNIT,
    discounts: discountMinor,
    share: percentOf(totalMinor, all.totalMinor),
  }),
  headlines: ({ quantity, discountMinor, totalMinor }) => [
    { label: 'Revenue', type: 'money', value: totalMinor },
    { label: 'Sold', type: 'number', value: quantity / ONE_UNIT },
    { label: 'Discounts', type: 'money', value: discountMinor, lowerIsBetter: true },
  ],
};

const OF_PAYMENTS: Layout = {
  columns: columnsOf({
    total: ['Paid', 'money'],
    orders: ['Payments', 'number'],
    tips: ['Tips', 'money'],
    refunds: ['Refunds', 'money'],
    share: ['Share of paid', 'percent'],
  }),
  measure: 'total',
  description: 'Payments on the day that they were taken, after corrections. Tips are apart.',
  cells: ({ orders, totalMinor, tipsMinor, refundsMinor }, all) => ({
    total: totalMinor,
    orders,
    tips: tipsMinor,
    refunds: refundsMinor,
    share: percentOf(totalMinor, all.totalMinor),
  }),
  headlines: ({ orders, totalMinor, tipsMinor, refundsMinor }) => [
    { label: 'Paid', type: 'money', value: totalMinor },
    { label: 'Payments', type: 'number', value: orders },
    { label: 'Tips', type: 'money', value: tipsMinor },
    { label: 'Refunded', type: 'money', value: refundsMinor, lowerIsBetter: true },
  ],
};

function ofTables(daysOpen: number): Layout {
  const seated = ({ minutes, turns }: Figures): number | null => (turns > 0 ? 60 * Math.round(minutes / turns) : null);
  return {
    columns: columnsOf({
      turns: ['Turns', 'number'],
      daily: ['Turns a day', 'number'],
      covers: ['Guests', 'number'],
      seated: ['Average stay', 'seconds'],
      orders: ['Bills', 'number'],
      total: ['Sales', 'money'],
    }),
    measure: 'turns',
    description:
      'A turn is one party, from the opening of its order to its last bill. Days with no sale are not counted.',
    cells: (figures) => ({
      turns: figures.turns || null,
      daily: figures.turns > 0 ? ratioOf(figures.turns, daysOpen) : null,
      covers: figures.covers || null,
      seated: seated(figures),
      orders: figures.orders,
      total: figures.totalMinor,
    }),
    headlines: (all) => [
      { label: 'Turns', type: 'number', value: all.turns },
      { label: 'Turns a day', type: 'number', value: ratioOf(all.turns, daysOpen) },
      { label: 'Average stay', type: 'seconds', value: seated(all), lowerIsBetter: true },
      { label: 'Guests counted', type: 'number', value: all.covers },
    ],
  };
}

type PlacedRow = SalesRow & { place?: number };

function findingsOf(sales: SalesReport, rows: PlacedRow[], first: Omit<Column, 'key'>, layout: Layout): Findings {
  const { total, imported, dimension } = sales;
  const hasImports = imported.totalMinor !== 0 || imported.orders !== 0 || imported.quantity !== 0;
  const cells = (name: string, figures: Figures, ofImports: Figures): Cells => ({
    name,
    ...layout.cells(figures, total),
    ...(hasImports && { imported: ofImports.totalMinor }),
  });
  const table: Table = {
    key: dimension,
    title: `By ${first.label.toLowerCase()}`,
    description: layout.description,
    columns: [
      { key: 'name', ...first },
      ...layout.columns,
      ...(hasImports ? columnsOf({ imported: ['Of which imported', 'money'] }) : []),
    ],
    measure: layout.measure,
    rows: rows.map((row) => ({
      key: row.key,
      cells: cells(row.label, row, row.imported),
      behind: { by: dimension, key: row.key },
      place: row.place,
    })),
    total: cells('Total', total, imported),
  };
  return { headlines: layout.headlines(total), tables: [table], notes: [] };
}

function plainly(dimension: SalesDimension, label: string, layout: Layout): Finder {
  return async ({ scope, filter }) => {
    const sales = await salesBy(scope, dimension, filter);
    return findingsOf(sales, sales.rows, { label, type: 'text' }, layout);
  };
}

/** With a row for each day or month between, even one that sold nothing. */
function unbroken(
  rows: SalesRow[],
  range: Dates,
  placeOf: (key: string) => number,
  keyAt: (place: number) => string,
): PlacedRow[] {
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) return [];
  const ends = daysIn(range) > MOST_DAYS_IN_FULL ? [first.key, last.key] : [range.from, range.to];
  const [start = 0, end = 0] = ends.map(placeOf);
  const byKey = new Map(rows.map((row) => [row.key, row]));
  return Array.from({ length: end - start + 1 }, (_, index) => {
    const key = keyAt(start + index);
    return { ...(byKey.get(key) ?? { key, label: key, ...noFigures(), imported: noFigures() }), place: start + index };
  });
}

async function byDay({ scope, filter }: Asking): Promise<Findings> {
  const sales = await salesBy(scope, 'day', filter);
  const { from } = filter;
  const rows = unbroken(
    sales.rows,
    filter,
    (to) => daysIn({ from, to }) - 1,
    (place) => addDays(from, place),
  );
  return findingsOf(sales, rows, { label: 'Day', type: 'date' }, OF_BILLS);
}

async function byMonth({ scope, filter }: Asking): Promise<Findings> {
  const sales = await salesBy(scope, 'month', filter);
  const first = monthNumber(filter.from);
  const rows = unbroken(
    sales.rows,
    filter,
    (key) => monthNumber(key) - first,
    (place) => firstOfMonth(first + place).slice(0, 7),
  );
  return findingsOf(sales, rows, { label: 'Month', type: 'month' }, OF_BILLS);
}

/** From the start of the business day, so that 01:00 comes after 23:00. No recorded hour comes last. */
function hourOrder({ outlets: [{ settings }] }: Asking): (hour: string) => number {
  return (hour) => (hour === '' ? 24 : (Number(hour) + 24 - Number.parseInt(settings.dayStartsAt, 10)) % 24);
}

async function byHour(asking: Asking): Promise<Findings> {
  const sales = await salesBy(asking.scope, 'hour', asking.filter);
  const order = hourOrder(asking);
  const rows = sales.rows.toSorted((a, b) => order(a.key) - order(b.key));
  return findingsOf(sales, rows, { label: 'Hour', type: 'text' }, OF_BILLS);
}

async function heatMap(asking: Asking): Promise<Findings> {
  const sales = await salesBy(asking.scope, 'weekday_hour', asking.filter);
  const order = ({ key }: SalesRow): number => 100 * Number(key[0]) + hourOrder(asking)(key.slice(2));
  const rows = sales.rows.toSorted((a, b) => order(a) - order(b));
  return findingsOf(sales, rows, { label: 'Weekday and hour', type: 'text' }, OF_BILLS);
}

async function tableTurns({ scope, filter }: Asking): Promise<Findings> {
  const [sales, days] = await Promise.all([
    salesBy(scope, 'table', filter),
    salesBy(scope, 'day', { ...filter, source: 'here' }),
  ]);
  const rows = sales.rows.toSorted((a, b) => b.turns - a.turns);
  const daysOpen = days.rows.filter(({ orders }) => orders > 0).length;
  return findingsOf(sales, rows, { label: 'Table', type: 'text' }, ofTables(daysOpen));
}

export const SALES_FINDERS = {
  day: byDay,
  month: byMonth,
  hour: byHour,
  'heat-map': heatMap,
  item: plainly('item', 'Item', OF_DISHES),
  category: plainly('category', 'Category', OF_DISHES),
  channel: plainly('channel', 'Channel', OF_BILLS),
  'payment-method': plainly('payment_method', 'Payment method', OF_PAYMENTS),
  waiter: plainly('waiter', 'Waiter', OF_BILLS),
  'table-turns': tableTurns,
};
