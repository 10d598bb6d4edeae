import type { SalesDimension } from '../insight/dimensions.ts';
import { minorOf } from '../money/codec.ts';
import { type Currency, formatMoney } from '../money/currency.ts';

export const VALUE_TYPES = ['text', 'date', 'month', 'number', 'money', 'percent', 'seconds'] as const;
export type ValueType = (typeof VALUE_TYPES)[number];

/** Null where a figure does not apply. Money is in minor units until the report is finished, and in major ones after. */
export type Value = string | number | null;
export type Cells = Record<string, Value>;

export interface Column {
  key: string;
  label: string;
  type: ValueType;
}

export interface Row {
  key: string;
  cells: Cells;
  /** Asks for its bills. With no key, all of them. */
  behind?: { by: SalesDimension; key?: string | undefined } | undefined;
  /** A sum of rows above it. */
  strong?: boolean | undefined;
  /** What pairs it with a row of the period before, where its key does not. */
  place?: number | undefined;
}

export interface Table {
  key: string;
  title: string;
  description: string;
  /** The first names each row. */
  columns: Column[];
  /** The column that is drawn, and compared with the period before. */
  measure: string;
  rows: Row[];
  total: Cells | null;
  /** It also lists rows that only the period before had, so that both columns add up. */
  isStatement?: true;
}

export interface Headline {
  label: string;
  type: ValueType;
  value: number | null;
  lowerIsBetter?: boolean;
}

export interface Findings {
  headlines: Headline[];
  tables: Table[];
  notes: string[];
  /** Where a chart draws its lines. */
  marks?: Headline[];
}

/** `columnsOf({ orders: ['Bills', 'number'] })` */
export function columnsOf(named: Record<string, [label: string, type: ValueType]>): Column[] {
  return Object.entries(named).map(([key, [label, type]]) => ({ key, label, type }));
}

export function isFigure({ type }: Pick<Column, 'type'>): boolean {
  return type !== 'text' && type !== 'date' && type !== 'month';
}

/** To one decimal. */
export function ratioOf(part: number, whole: number): number | null {
  return whole > 0 ? Math.round((10 * part) / whole) / 10 : null;
}

export function percentOf(part: number, whole: number): number | null {
  return ratioOf(100 * part, whole);
}

/** `12m 05s`, which no one mistakes for a time of day. */
function formatDuration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (value: number): string => String(value % 60).padStart(2, '0');
  return minutes < 60 ? `${minutes}m ${twoDigits(seconds)}s` : `${Math.floor(minutes / 60)}h ${twoDigits(minutes)}m`;
}

const NUMBERS = new Intl.NumberFormat('en-US');
const IN_MONTH = { month: 'short', year: 'numeric', timeZone: 'UTC' } as const;
const MONTHS = new Intl.DateTimeFormat('en-GB', IN_MONTH);
const DATES = new Intl.DateTimeFormat('en-GB', { weekday: 'short', day: 'numeric', ...IN_MONTH });

/** A value of a finished report, as the screen, the PDF and the mail all write it. */
export function formatValue(type: ValueType, value: Value | undefined, currency: Currency): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'string') {
    const instant = type === 'text' ? Number.NaN : Date.parse(value);
    return Number.isNaN(instant) ? value : (type === 'month' ? MONTHS : DATES).format(instant);
  }
  if (type === 'money') return formatMoney(minorOf(value), currency);
  if (type === 'seconds') return formatDuration(value);
  return type === 'percent' ? `${value.toFixed(1)}%` : NUMBERS.format(value);
}
