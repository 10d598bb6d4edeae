import { totalsOfRecord } from '../../../domain/books/posting.ts';
import type { LedgerRecord } from '../../../domain/books/records.ts';
import { subtractTotals, type Total } from '../../../domain/books/totals.ts';
import type { Figure } from '../../../domain/counts/usage.ts';
import { DAY_MS } from '../../../domain/durations.ts';
import { addDays } from '../../../domain/outlet/business-date.ts';
import type { Movement } from '../../../domain/stock/movement.ts';
import type { UsageQuery } from '../../../protocol/routes/stock-usage.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { badInput, clash } from '../../platform/http/refusal.ts';
import { type DateRange, rangeOf, totalsBetween } from '../books/day-totals.ts';
import { movementsFrom } from '../stock/movements.ts';
import { holdingsOn, type MovementSum, movementSums } from '../stock/sums.ts';
import { findCount } from './store.ts';

/** What happened to stock, and what was sold, between two dates or two counts. */
export interface Period extends DateRange {
  opening: Map<string, Figure>;
  sums: MovementSum[];
  counted: Set<string>;
  salesFrom: string;
  sales: Total[];
}

async function betweenDates(scope: Scope, outletId: string, { from, to }: DateRange): Promise<Period> {
  const [opening, sums, first] = await Promise.all([
    holdingsOn(scope, outletId, addDays(from, -1)),
    movementSums(scope, outletId, from, to),
    scope
      .select('stock_days')
      .select('business_date')
      .where('outlet_id', '=', outletId)
      .orderBy('business_date')
      .limit(1)
      .executeTakeFirst(),
  ]);
  // Sales from before stock was kept have no cost, and would flatter the share.
  const salesFrom = first && first.business_date > from && first.business_date <= to ? first.business_date : from;
  const counted = new Set(sums.filter(({ kind }) => kind === 'count').map(({ ingredientId }) => ingredientId));
  const sales = await totalsBetween(scope, outletId, { from: salesFrom, to });
  return { from, to, opening, sums, counted, salesFrom, sales };
}

interface Edge {
  first: Movement;
  last: Movement;
  /** When each ingredient's last line was counted. */
  moments: Map<string, string>;
}

async function edgeOf(scope: Scope, outletId: string, id: string, field: string): Promise<Edge> {
  await findCount(scope, outletId, id, field);
  const posted = (await movementsFrom(scope, outletId, [id])).sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const [first, last] = [posted[0], posted.at(-1)];
  if (!first || !last) throw clash(field, 'count_not_approved', 'That count has not been approved');
  return { first, last, moments: new Map(posted.map(({ ingredientId, at }) => [ingredientId, at])) };
}

/** Invoices and credit notes of the period's first and last days that fall outside it. */
async function salesOutside(scope: Scope, outletId: string, period: Period, start: Edge, end: Edge): Promise<Total[]> {
  const rows = await scope
    .select('ledger')
    .select('body')
    .where('outlet_id', '=', outletId)
    .where('kind', 'in', ['invoice', 'credit_note'])
    .where((row) => row.or([row('business_date', '<=', start.last.businessDate), row('business_date', '=', period.to)]))
    .where('business_date', '>=', period.from)
    .where('business_date', '<=', period.to)
    .execute();
  return rows.flatMap(({ body }) => {
    const record: Extract<LedgerRecord, { kind: 'invoice' | 'credit_note' }> = JSON.parse(body);
    const { at } = record.kind === 'invoice' ? record.invoice.issued : record.creditNote.issued;
    return at <= start.last.at || at > end.last.at ? totalsOfRecord(record) : [];
  });
}

/**
 * Each ingredient runs from its own moment in one count to its own in the other, or from and to a count's last line if
 * that count left it out. Whole days come from the daily sums, and only the two ends are read movement by movement.
 */
async function betweenCounts(scope: Scope, outletId: string, fromId: string, toId: string): Promise<Period> {
  const start = await edgeOf(scope, outletId, fromId, 'from_count');
  const end = await edgeOf(scope, outletId, toId, 'to_count');
  if (start.last.at >= end.last.at) throw badInput('from_count', 'The first count must be earlier than the second');
  const period = await betweenDates(scope, outletId, { from: start.first.businessDate, to: end.last.businessDate });

  const shifted = ({ at }: Movement, days: number): string => instantOf(Date.parse(at) + days * DAY_MS);
  const [nearEnds, outside] = await Promise.all([
    scope
      .select('stock_movements')
      .select(['ingredient_id', 'kind', 'quantity', 'value_minor', 'at', 'business_date'])
      .where('outlet_id', '=', outletId)
      .where((row) =>
        row.or([
          row.between('at', shifted(start.first, -2), start.last.at),
          row.between('at', end.first.at, shifted(end.last, 2)),
        ]),
      )
      .execute(),
    salesOutside(scope, outletId, period, start, end),
  ]);
  const sums = new Map(period.sums.map((sum) => [`${sum.ingredientId} ${sum.kind}`, sum]));
  for (const { ingredient_id: id, kind, quantity, value_minor, at, business_date } of nearEnds) {
    const isBefore = at <= (start.moments.get(id) ?? start.last.at);
    const isAfter = at > (end.moments.get(id) ?? end.last.at);
    const sum = sums.get(`${id} ${kind}`);
    if (!sum || business_date < period.from || business_date > period.to || !(isBefore || isAfter)) continue;
    sum.quantity -= quantity;
    sum.valueMinor -= value_minor;
    const held = period.opening.get(id);
    if (isBefore && held)
      period.opening.set(id, { quantity: held.quantity + quantity, valueMinor: held.valueMinor + value_minor });
  }
  return { ...period, counted: new Set(end.moments.keys()), sales: subtractTotals(period.sales, outside) };
}

export function periodOf(scope: Scope, outletId: string, query: UsageQuery): Promise<Period> {
  const { from, to, from_count, to_count } = query;
  if (from && to && !from_count && !to_count) return betweenDates(scope, outletId, rangeOf({ from, to }));
  if (from_count && to_count && !from && !to) return betweenCounts(scope, outletId, from_count, to_count);
  throw badInput('from', 'Give either from and to, or from_count and to_count');
}
