import type { Dimension } from '../../../../domain/books/totals.ts';
import type { Currency } from '../../../../domain/money/currency.ts';

export interface DashboardsRows {
  /** `widgets` is a JSON list of `Placed`. Somebody with no row has their role's layout. */
  dashboard_layouts: { staff_id: string; widgets: string };
  /** `day_totals` by month, as far as the ledger has been summed for sales figures. `month` is its first date. */
  month_totals: {
    outlet_id: string;
    month: string;
    currency: Currency;
    dimension: Dimension;
    key: string;
    count: number;
    amount_minor: number;
    extra_minor: number;
  };
}

export const DASHBOARDS_TABLES = {
  dashboard_layouts: true,
  month_totals: true,
} satisfies Record<keyof DashboardsRows, true>;
