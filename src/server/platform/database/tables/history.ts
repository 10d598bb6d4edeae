import type { Currency } from '../../../../domain/money/currency.ts';

export interface HistoryShared {
  /** Imports that are being written or removed. */
  hidden_imports: { id: string; restaurant_id: string };
}

export interface HistoryRows {
  sales_imports: {
    id: string;
    outlet_id: string;
    state: 'running' | 'done' | 'undone' | 'abandoned';
    file_name: string;
    imported_by: string;
    currency: Currency;
    parts: number;
    parts_done: number;
    orders: number;
    lines: number;
    total_minor: number;
    refunds_minor: number;
    /** Business dates, empty until it is done. */
    from_date: string;
    to_date: string;
    created_at: string;
    touched_at: string;
  };
  /** By which a line is known when it comes again. */
  sales_import_marks: {
    import_id: string;
    part: number;
    calendar_date: string;
    outlet_id: string;
    /** One after another, all of one length. */
    marks: string;
  };
  /** The ids that menu files gave their rows, for sales that name an item by nothing else. */
  menu_codes: { code: string; item_id: string; portion_id: string };
}

export const HISTORY_TABLES = {
  sales_imports: true,
  sales_import_marks: true,
  menu_codes: true,
} satisfies Record<keyof HistoryRows, true>;
