import { sql } from 'kysely';
import type { Cell, Span, Tally } from '../../../domain/insight/cells.ts';
import type { Entry } from '../../../domain/insight/entry.ts';
import { FIGURE_NAMES, type Figures } from '../../../domain/insight/figures.ts';
import { insertMany } from '../../platform/database/insert-many.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';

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

export const SUMMED_FIGURES = FIGURE_NAMES.map((name) => sql.raw<number>(`sum(${FIGURE_COLUMNS[name]})`).as(name));

export interface Sum {
  source: string;
  span: Span;
  cell: Cell;
}

export function sumsIn(source: string, span: Span, tally: Tally): Sum[] {
  return Array.from(tally.values(), (cell) => ({ source, span, cell }));
}

/** No two of them may be for one cell. */
export const addSums = insertMany<'sales_sums', Sum>(
  'sales_sums',
  {
    outlet_id: ['text', ({ cell }) => cell.outletId],
    source: ['text', ({ source }) => source],
    facet: ['text', ({ cell }) => cell.facet],
    span: ['text', ({ span }) => span],
    period: ['text', ({ cell }) => cell.period],
    currency: ['text', ({ cell }) => cell.currency],
    channel: ['text', ({ cell }) => cell.channel],
    key: ['text', ({ cell }) => cell.key],
    orders: ['bigint', ({ cell }) => cell.figures.orders],
    quantity: ['bigint', ({ cell }) => cell.figures.quantity],
    subtotal_minor: ['bigint', ({ cell }) => cell.figures.subtotalMinor],
    discount_minor: ['bigint', ({ cell }) => cell.figures.discountMinor],
    tax_minor: ['bigint', ({ cell }) => cell.figures.taxMinor],
    total_minor: ['bigint', ({ cell }) => cell.figures.totalMinor],
    refunds_minor: ['bigint', ({ cell }) => cell.figures.refundsMinor],
    refund_tax_minor: ['bigint', ({ cell }) => cell.figures.refundTaxMinor],
    tips_minor: ['bigint', ({ cell }) => cell.figures.tipsMinor],
    turns: ['bigint', ({ cell }) => cell.figures.turns],
    covers: ['bigint', ({ cell }) => cell.figures.covers],
    minutes: ['bigint', ({ cell }) => cell.figures.minutes],
  },
  `on conflict (tenant_id, outlet_id, source, facet, span, period, currency, channel, key) do update set
    ${Object.values(FIGURE_COLUMNS).map((column) => `${column} = sales_sums.${column} + excluded.${column}`)}`,
);

export const addEntryRows = insertMany<'sales_entries', Rows['sales_entries']>('sales_entries', {
  outlet_id: ['text', (row) => row.outlet_id],
  source: ['text', (row) => row.source],
  business_date: ['text', (row) => row.business_date],
  sequence: ['bigint', (row) => row.sequence],
  currency: ['text', (row) => row.currency],
  channel: ['text', (row) => row.channel],
  seated_order_id: ['text', (row) => row.seated_order_id],
  details: ['text', (row) => row.details],
});

export function addEntries(scope: Scope, entries: readonly Entry[]): Promise<void> {
  const rows = entries.map(({ outletId, source, businessDate, sequence, currency, channel, details }) => ({
    ...{ outlet_id: outletId, source, business_date: businessDate, sequence, currency, channel },
    ...{ seated_order_id: details.seating ? details.orderId : null, details: JSON.stringify(details) },
  }));
  return addEntryRows(scope, rows);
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
