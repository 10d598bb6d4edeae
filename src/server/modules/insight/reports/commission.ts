import { sql } from 'kysely';
import type { SalesFilter } from '../../../../domain/insight/sales.ts';
import { scale, WHOLE_PPM } from '../../../../domain/money/arithmetic.ts';
import type { Scope } from '../../../platform/database/scope.ts';
import { loadRates } from '../../payouts/terms.ts';

/** What platforms kept. Tax that they withhold is paid in the restaurant's name, and is no cost. */
const KEPT = sql<number>`coalesce(sum(commission_minor + fees_minor + fee_tax_minor + deductions_minor), 0)`;

export interface Commission {
  chargedMinor: number;
  /** At the agreed rates, on orders that no payout sheet has yet. */
  expectedMinor: number;
  /** Orders with neither a sheet nor a rate. */
  unknown: number;
}

/** An order's charges fall on the date of the order, and charges about no order on their own. */
export async function commissionAt(
  scope: Scope,
  outletId: string,
  { from, to, currency }: SalesFilter,
): Promise<Commission> {
  const sales = scope
    .select('platform_sales')
    .where('platform_sales.outlet_id', '=', outletId)
    .where('business_date', '>=', from)
    .where('business_date', '<=', to)
    .where('platform_sales.currency', '=', currency);
  const lines = scope.select('payout_lines').where('payout_lines.outlet_id', '=', outletId);
  const itsLines = lines.select('id').where(sql<boolean>`payout_lines.order_id = platform_sales.order_id`);
  const [ofOrders, others, unpaid, rates] = await Promise.all([
    lines.select(KEPT.as('minor')).where('order_id', 'in', sales.select('order_id')).executeTakeFirstOrThrow(),
    lines
      .select(KEPT.as('minor'))
      .where('order_id', 'is', null)
      .where('reference', '=', '')
      .where('line_date', '>=', from)
      .where('line_date', '<=', to)
      .where('currency', '=', currency)
      .executeTakeFirstOrThrow(),
    sales
      .select(['platform', 'business_date'])
      .select(({ fn }) => [
        fn.countAll<number>().as('orders'),
        fn.sum<number>('billed_minor').as('billedMinor'),
        fn.sum<number>('tax_minor').as('taxMinor'),
      ])
      .where('is_cancelled', '=', 0)
      .where(({ not, exists }) => not(exists(itsLines)))
      .groupBy(['platform', 'business_date'])
      .execute(),
    loadRates(scope, outletId),
  ]);
  const commission = { chargedMinor: ofOrders.minor + others.minor, expectedMinor: 0, unknown: 0 };
  for (const { platform, business_date: date, orders, billedMinor, taxMinor } of unpaid) {
    const rate = rates.findLast((one) => one.platform === platform && one.from <= date);
    if (rate)
      commission.expectedMinor += scale(billedMinor - (rate.includesTax ? 0 : taxMinor), rate.ratePpm, WHOLE_PPM);
    else commission.unknown += orders;
  }
  return commission;
}
