import type { MenuField } from '../../../../domain/menu/import-fields.ts';
import type { Diet, ForTheCook, OrderType, PricedBy, TaxClass } from '../../../../domain/menu/menu.ts';

export interface MenuFileOptions {
  /** Zero-based column to field. It overrides recognition for those columns; `ignore` drops one. */
  mapping?: Record<number, MenuField>;
  sheet?: string;
  decimal?: 'point' | 'comma';
}

export interface MenuFilePortion {
  name: string;
  priceMinor: number;
  typePricesMinor: Partial<Record<OrderType, number>>;
  /** The id that the file gives its row. */
  code?: string;
}

/** Null or absent means that the file does not say. */
export interface MenuFileItem extends ForTheCook {
  row: number;
  name: string;
  category: string | null;
  description: string | null;
  shortCode: string | null;
  diet: Diet | null;
  allergens: string[] | null;
  taxClass: TaxClass | null;
  taxRatePpm: number | null;
  station: string | null;
  available: boolean | null;
  pricedBy?: PricedBy;
  packingMinor?: number;
  portions: MenuFilePortion[];
}

export interface MenuFile {
  sheets: string[];
  sheet: string | null;
  headerRow: number | null;
  columns: { index: number; header: string; field: MenuField; samples: string[] }[];
  items: MenuFileItem[];
  skipped: { row: number; reason: string }[];
  warnings: string[];
}
