import { type Dish, ONE_UNIT, SOLD_HERE } from '../../../domain/insight/entry.ts';
import type { Figures } from '../../../domain/insight/figures.ts';
import { waiterName } from '../../../domain/insight/labels.ts';
import type { EntryBehind, SalesReport } from '../../../domain/insight/sales.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import type { BillBehind, FiguresView, SalesByView } from '../../../protocol/routes/insight.ts';
import { placeId } from './behind.ts';

/** An empty value in a query counts as absent, so the empty key travels as `~`, and one that starts so gains another. */
export function keyOut(key: string): string {
  return key === '' || key.startsWith('~') ? `~${key}` : key;
}

export function keyIn(key: string | undefined): string | undefined {
  return key?.replace(/^~/, '');
}

export function figuresView(figures: Figures): FiguresView {
  return {
    orders: figures.orders,
    quantity: figures.quantity / ONE_UNIT,
    subtotal: toMajor(figures.subtotalMinor),
    discount_total: toMajor(figures.discountMinor),
    tax_total: toMajor(figures.taxMinor),
    total: toMajor(figures.totalMinor),
    refunds: toMajor(figures.refundsMinor),
    refunded_tax: toMajor(figures.refundTaxMinor),
    net: toMajor(figures.totalMinor - figures.refundsMinor),
    tips: toMajor(figures.tipsMinor),
    turns: figures.turns,
    covers: figures.covers,
    minutes_seated: figures.minutes,
  };
}

function dishView({ name, portion, itemId, category }: Dish): NonNullable<SalesByView['rows'][number]['item']> {
  return { menu_item_id: itemId, name, portion, category };
}

export function reportView(report: SalesReport): SalesByView {
  return {
    by: report.dimension,
    currency: report.currency,
    other_currencies: report.otherCurrencies,
    rows: report.rows.map((row) => ({
      key: keyOut(row.key),
      label: row.label,
      ...figuresView(row),
      imported: {
        orders: row.imported.orders,
        quantity: row.imported.quantity / ONE_UNIT,
        total: toMajor(row.imported.totalMinor),
      },
      item: row.dish ? dishView(row.dish) : null,
    })),
    totals: figuresView(report.total),
    imported: figuresView(report.imported),
  };
}

/** `names` are from `waiterNames`. */
export function billView(entry: EntryBehind, names: ReadonlyMap<string, string>): BillBehind {
  const { details } = entry;
  return {
    id: placeId(entry),
    kind: details.kind,
    outlet_id: entry.outletId,
    order_id: details.orderId,
    import_id: entry.source === SOLD_HERE ? null : entry.source,
    number: details.reference || null,
    business_date: entry.businessDate,
    time: details.time || null,
    channel: entry.channel,
    order_type: details.orderType || null,
    waiter: details.waiter ? waiterName(details.waiter, names) : null,
    table: details.table || null,
    currency: entry.currency,
    total: toMajor(
      details.kind === 'payment' ? entry.figures.totalMinor - entry.figures.refundsMinor : details.totalMinor,
    ),
    methods: details.paid.map(({ method }) => method).filter(Boolean),
    lines: details.lines.map(([name, portion, itemId, category, quantity, grossMinor, discountMinor]) => ({
      ...dishView({ name, portion, itemId, category }),
      quantity: quantity / ONE_UNIT,
      discount: toMajor(discountMinor),
      total: toMajor(grossMinor - discountMinor),
    })),
    part: figuresView(entry.figures),
  };
}
