import type { SalesChannel } from '../books/channels.ts';
import type { Currency } from '../money/currency.ts';
import type { SalesDimension } from './dimensions.ts';
import type { Dish, Entry } from './entry.ts';
import type { Figures } from './figures.ts';

export const SALES_SOURCES = ['here', 'imported'] as const;

export interface SalesFilter {
  outletIds: readonly string[];
  /** Business dates, both included. */
  from: string;
  to: string;
  /** Two currencies are never added. */
  currency: Currency;
  channel?: SalesChannel | undefined;
  /** Without it, both. */
  source?: (typeof SALES_SOURCES)[number] | undefined;
}

export interface SalesRow extends Figures {
  key: string;
  label: string;
  /** The part of these figures that came from another till. */
  imported: Figures;
  /** By item and by portion: as most of it was sold. By item its `portion` is empty. */
  dish?: Dish;
}

export interface SalesReport {
  dimension: SalesDimension;
  currency: Currency;
  /** Also sold in these, which the figures leave out. */
  otherCurrencies: Currency[];
  /** Only keys with something to show. Times are in order, items go by quantity, and the rest by total. */
  rows: SalesRow[];
  total: Figures;
  imported: Figures;
}

/** One row of a report, or without `key` all of them. */
export interface FigureAsked {
  dimension: SalesDimension;
  key?: string | undefined;
}

export interface EntryBehind extends Entry {
  /** What it adds to the figure that was asked about. */
  figures: Figures;
}

/** One portion of one item, and its thousandths of a unit on each date that it sold. */
export interface DishDays extends Dish {
  quantities: Map<string, number>;
}
