import type { Country } from '../outlet/outlet.ts';

/** Tax invoice, bill of supply, credit note. */
export type DocumentType = 'T' | 'B' | 'C';

/** The last counter used under each prefix, such as `{ "T01A/2627": 123 }`. */
export type Counters = Record<string, number>;

/** A run of invoice numbers that one device, or one outlet's server, owns. */
export interface Numbering {
  series: string;
  counters: Counters;
}

/** `T01A/2627/000123` is the 16 characters that GST allows. */
export const DOCUMENT_NUMBER = /^[TBC][0-9A-Z]{3}\/\d{4}\/\d{6}$/;
const MAX_COUNTER = 999_999;

const SERIES_EPOCH_MS = Date.UTC(2026, 0, 1);
const SERIES_SLOT_MS = 6 * 3_600_000;
export const SERIES_COUNT = 36 ** 3;

/** "2627" from 1 April 2026 in India; the calendar year elsewhere. */
export function financialYear(calendarDate: string, country: Country): string {
  const year = Number(calendarDate.slice(0, 4));
  if (country !== 'IN') return String(year);
  const first = calendarDate.slice(5) >= '04-01' ? year : year - 1;
  return `${String(first).slice(2)}${String(first + 1).slice(2)}`;
}

export function nextNumber(numbering: Numbering, type: DocumentType, year: string): string {
  const prefix = `${type}${numbering.series}/${year}`;
  const counter = (numbering.counters[prefix] ?? 0) + 1;
  if (counter > MAX_COUNTER) throw new Error(`The series ${prefix} is full; enrol the device again for a new one`);
  return `${prefix}/${String(counter).padStart(6, '0')}`;
}

export function parseNumber(number: string): { prefix: string; series: string; counter: number } {
  return { prefix: number.slice(0, 9), series: number.slice(1, 4), counter: Number(number.slice(10)) };
}

export function countersAfter(counters: Counters, number: string): Counters {
  const { prefix, counter } = parseNumber(number);
  return { ...counters, [prefix]: Math.max(counters[prefix] ?? 0, counter) };
}

/**
 * Series follow the clock, four a day for 31 years, so a database restored from an old backup starts above those it
 * has forgotten. Only series taken faster than the clock run ahead of it, and those until it catches up.
 */
export function earliestSeriesIndex(nowMs: number): number {
  return Math.max(1, Math.floor((nowMs - SERIES_EPOCH_MS) / SERIES_SLOT_MS));
}

export function seriesCode(index: number): string {
  return index.toString(36).toUpperCase().padStart(3, '0');
}
