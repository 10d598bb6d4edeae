import { sql } from 'kysely';
import type { Cell, Span } from '../../../domain/insight/cells.ts';
import type { Entry } from '../../../domain/insight/entry.ts';
import { FIGURE_NAMES, type Figures } from '../../../domain/insight/figures.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';

/** Statements of one length are prepared once, and preparing a long one costs more than running it. */
const ROWS_PER_INSERT = 16;

export const FIGURE_COLUMNS = {
  orders: 'orders',
  quantity: 'quantity',
  subtotalMinor: 'subtotal_minor',
  discountMinor: 'discount_minor',
  taxMinor: 'tax_minor',
  totalMinor: 'total_minor',
  refundsMinor: 'refunds_minor',
  refundTaxMinor: 'refund_tax_minor',
  tipsMinor: 'tips_minor',
  turns: 'turns',
  covers: 'covers',
  minutes: 'minutes',
} as const satisfies Record<keyof Figures, keyof Rows['sales_sums']>;

const SUM_KEY = ['tenant_id', 'outlet_id', 'source', 'facet', 'span', 'period', 'currency', 'channel', 'key'] as const;

const ADDING = Object.fromEntries(
  Object.values(FIGURE_COLUMNS).map((column) => [column, sql.raw(`sales_sums.${column} + excluded.${column}`)]),
);

export const SUMMED_FIGURES = FIGURE_NAMES.map((name) => sql.raw<number>(`sum(${FIGURE_COLUMNS[name]})`).as(name));

export interface Sum extends Cell {
  span: Span;
}

async function inInserts<Row>(rows: Row[], insert: (some: Row[]) => { execute(): Promise<unknown> }): Promise<void> {
  const running: Promise<unknown>[] = [];
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    running.push(insert(rows.slice(start, start + ROWS_PER_INSERT)).execute());
  }
  await Promise.all(running);
}

export function addSums(scope: Scope, source: string, sums: readonly Sum[]): Promise<void> {
  const rows = sums.map(({ outletId, facet, span, period, currency, channel, key, figures }): Rows['sales_sums'] => ({
    outlet_id: outletId,
    source,
    facet,
    span,
    period,
    currency,
    channel,
    key,
    orders: figures.orders,
    quantity: figures.quantity,
    subtotal_minor: figures.subtotalMinor,
    discount_minor: figures.discountMinor,
    tax_minor: figures.taxMinor,
    total_minor: figures.totalMinor,
    refunds_minor: figures.refundsMinor,
    refund_tax_minor: figures.refundTaxMinor,
    tips_minor: figures.tipsMinor,
    turns: figures.turns,
    covers: figures.covers,
    minutes: figures.minutes,
  }));
  return inInserts(rows, (some) =>
    scope.insert('sales_sums', some).onConflict((existing) => existing.columns(SUM_KEY).doUpdateSet(ADDING)),
  );
}

export function addEntries(scope: Scope, entries: readonly Entry[]): Promise<void> {
  const rows = entries.map((entry): Rows['sales_entries'] => ({
    outlet_id: entry.outletId,
    source: entry.source,
    business_date: entry.businessDate,
    sequence: entry.sequence,
    currency: entry.currency,
    channel: entry.channel,
    seated_order_id: entry.details.seating ? entry.details.orderId : null,
    details: JSON.stringify(entry.details),
  }));
  return inInserts(rows, (some) => scope.insert('sales_entries', some));
}

export function entryIn(row: Rows['sales_entries']): Entry {
  return {
    outletId: row.outlet_id,
    source: row.source,
    businessDate: row.business_date,
    sequence: row.sequence,
    currency: row.currency,
    channel: row.channel,
    details: JSON.parse(row.details),
  };
}
