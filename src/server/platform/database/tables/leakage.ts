import type { Span } from '../../../../domain/insight/cells.ts';
import type { LeakKind } from '../../../../domain/leakage/kinds.ts';
import type { Currency } from '../../../../domain/money/currency.ts';
import type { Json } from './columns.ts';

export type LeakageShared = Record<never, never>;

interface IncidentRow {
  outlet_id: string;
  kind: LeakKind;
  business_date: string;
  at_ms: number;
  id: string;
  staff_id: string;
  currency: Currency;
  amount_minor: number;
  order_id: string | null;
  details: Json;
}

export interface LeakageRows {
  /** The only record of its kind. The other four tables can be made again from the ledger. */
  lowered_bills: IncidentRow;
  staff_incidents: IncidentRow;
  staff_sums: {
    outlet_id: string;
    span: Span;
    period: string;
    currency: Currency;
    staff_id: string;
    measure: string;
    value: number;
  };
  /** The last ledger record that has been summed. */
  staff_sum_marks: { outlet_id: string; sequence: number };
  /** Invoices before the mark that were not summed, since their order had not come to say whose they are. */
  staff_sum_gaps: { outlet_id: string; sequence: number; business_date: string };
}

export const LEAKAGE_TABLES = {
  lowered_bills: true,
  staff_incidents: true,
  staff_sums: true,
  staff_sum_marks: true,
  staff_sum_gaps: true,
} satisfies Record<keyof LeakageRows, true>;
