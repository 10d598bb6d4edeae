export interface MonthEndRows {
  month_end_settings: {
    /** A GSTIN, or the id of an outlet that has none. */
    book: string;
    /** A ledger's name by its account's key, or an operator's GSTIN by its platform. */
    kind: 'ledger' | 'operator';
    key: string;
    value: string;
  };
}

export const MONTH_END_TABLES = { month_end_settings: true } satisfies Record<keyof MonthEndRows, true>;
