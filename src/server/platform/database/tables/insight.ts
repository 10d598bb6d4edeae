import type { SalesChannel } from '../../../../domain/books/channels.ts';
import type { Currency } from '../../../../domain/money/currency.ts';
import type { Frequency } from '../../../../domain/reports/calendar.ts';
import type { ReportFormat, ReportId } from '../../../../domain/reports/catalogue.ts';
import type { Expense } from '../../../../domain/reports/expenses.ts';
import type { Json } from './columns.ts';

export interface InsightShared {
  report_schedules: {
    id: string;
    restaurant_id: string;
    outlet_id: string;
    report: ReportId;
    channel: SalesChannel | null;
    frequency: Frequency;
    hour: number;
    format: ReportFormat;
    staff_ids: Json;
    /** No period that ends on or before this date is owed. Moving it is a server's claim to send one. */
    done_to: string;
    check_at_ms: number;
    last_sent_at: string | null;
  };
}

export interface InsightRows {
  expenses: {
    outlet_id: string;
    id: string;
    name: string;
    currency: Currency;
    amount_minor: number;
    repeats: Expense['repeats'];
    from_date: string;
    to_date: string | null;
  };
  /** The outlet's `kitchen_days` hold every change up to this position of its feed, under these settings. */
  kitchen_marks: { outlet_id: string; position: number; rules: string };
  kitchen_days: { outlet_id: string; business_date: string; orders: number; times: Json };
}

export const INSIGHT_TABLES = {
  expenses: true,
  kitchen_marks: true,
  kitchen_days: true,
} satisfies Record<keyof InsightRows, true>;
