import type { PriceMeaning, SalesField } from '../../../../domain/history/import-fields.ts';
import type { Currency } from '../../../../domain/money/currency.ts';
import type { DayRules } from '../../../../domain/outlet/business-date.ts';
import type { DateOrder } from '../../../platform/files/dates.ts';
import type { DecimalStyle } from '../../../platform/files/figures.ts';
import type { ShownColumn } from '../../../platform/files/headings.ts';
import type { NotesOnRows } from '../../../platform/files/row-notes.ts';
import type { MarksByDate } from './sieve.ts';

export interface SalesFileOptions {
  mapping?: Record<number, SalesField>;
  sheet?: string;
  decimal?: DecimalStyle;
  dateOrder?: DateOrder;
  /** For a file that has no dates. */
  date?: string;
  priceIs?: PriceMeaning;
  taxIncluded?: boolean;
}

export interface KnownItem {
  id: string;
  name: string;
  category: string;
  shortCode: string | null;
  portions: { id: string; name: string; priceMinor: number }[];
}

/** What the reader knows of the outlet that a file is for. */
export interface Destination extends DayRules {
  currency: Currency;
  pricesIncludeTax: boolean;
  items: KnownItem[];
  /** The ids that imported menu files gave their rows. */
  codes: { code: string; itemId: string; portionId: string }[];
}

export interface SalesFile extends NotesOnRows {
  sheets: string[];
  sheet: string | null;
  columns: ShownColumn<SalesField>[];
  /** How the amounts were read, where it could be otherwise. */
  taxIncluded: boolean | null;
}

export interface SalesFileJob {
  bytes: Uint8Array;
  options: SalesFileOptions;
  destination: Destination;
  /** Of the lines that the outlet has already. */
  earlier: MarksByDate;
  dryRun: boolean;
}
