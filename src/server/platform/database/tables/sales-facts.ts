import type { SalesChannel } from '../../../../domain/books/channels.ts';
import type { Facet, Span } from '../../../../domain/insight/cells.ts';
import type { Currency } from '../../../../domain/money/currency.ts';
import type { Flag, Json } from './columns.ts';

export interface SalesFactsShared {
  /** Each row asks the job to sum a restaurant's newest ledger records. */
  sales_backlog: { id: string; restaurant_id: string };
}

export interface SalesFactsRows {
  sales_sums: {
    outlet_id: string;
    source: string;
    facet: Facet;
    span: Span;
    period: string;
    currency: Currency;
    channel: SalesChannel;
    key: string;
    orders: number;
    quantity: number;
    subtotal_minor: number;
    discount_minor: number;
    tax_minor: number;
    total_minor: number;
    refunds_minor: number;
    refund_tax_minor: number;
    tips_minor: number;
    turns: number;
    covers: number;
    minutes: number;
  };
  sales_entries: {
    outlet_id: string;
    source: string;
    business_date: string;
    sequence: number;
    currency: Currency;
    channel: SalesChannel;
    /** On a bill at a table, so that the order's next bill can tell that its turn has been counted. */
    seated_order_id: string | null;
    details: Json;
  };
  sales_sources: {
    outlet_id: string;
    source: string;
    is_shown: Flag;
    /** For sales made here, the last ledger record that has been summed. For an import, how many orders it has. */
    sequence: number;
  };
}

export const SALES_FACTS_TABLES = {
  sales_sums: true,
  sales_entries: true,
  sales_sources: true,
} satisfies Record<keyof SalesFactsRows, true>;
