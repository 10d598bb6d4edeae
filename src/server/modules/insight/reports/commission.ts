import { sql } from 'kysely';
import type { SalesFilter } from '../../../../domain/insight/sales.ts';
import { scale, WHOLE_PPM } from '../../../../domain/money/arithmetic.ts';
import type { Scope } from '../../../platform/database/scope.ts';
import { loadRates } from '../../payouts/terms.ts';

/** What platforms kept. Tax that they withhold is paid in the restaurant's name, and is no cost. */
const KEPT = sql<number>`coalesce(sum(commission_minor + fees_minor + fee_tax_minor + deductions_minor), 0)`;
const PAID = sql<number>`coalesce(sum(paid_minor), 0)`;
const WITHHELD = sql<number>`coalesce(sum(withheld_minor), 0)`;
const OWED = sql<number>`coalesce(sum(billed_minor - direct_minor), 0)`;

/** The first three are all that lies between the bills and what `statementOf` says was earned. */
export interface Commission {
  chargedMinor: number;
  /** Neither paid nor named as a charge. A sheet need name no charge at all. */
  unexplainedMinor: number;
  /** Charges about no order, less what was paid for cancelled ones, whose credit notes have already undone the sale. */
  otherMinor: number;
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
  const standing = sales.where('is_cancelled', '=', 0);
  const [ofOrders, billed, ofCancelled, others, unpaid, rates] = await Promise.all([
    lines
      .select([KEPT.as('keptMinor'), PAID.as('paidMinor'), WITHHELD.as('withheldMinor')])
      .where('order_id', 'in', standing.select('order_id'))
      .executeTakeFirstOrThrow(),
    standing
      .select(OWED.as('minor'))
      .where(({ exists }) => exists(itsLines))
      .executeTakeFirstOrThrow(),
    lines
      .select(PAID.as('minor'))
      .where('order_id', 'in', sales.where('is_cancelled', '=', 1).select('order_id'))
      .executeTakeFirstOrThrow(),
    lines
      .select(PAID.as('minor'))
      .where('order_id', 'is', null)
      .where('reference', '=', '')
      .where('line_date', '>=', from)
      .where('line_date', '<=', to)
      .where('currency', '=', currency)
      .executeTakeFirstOrThrow(),
    standing
      .select(['platform', 'business_date'])
      .select(({ fn }) => [
        fn.countAll<number>().as('orders'),
        fn.sum<number>('billed_minor').as('billedMinor'),
        fn.sum<number>('tax_minor').as('taxMinor'),
      ])
      .where(({ not, exists }) => not(exists(itsLines)))
      .groupBy(['platform', 'business_date'])
      .execute(),
    loadRates(scope, outletId),
  ]);
  const commission: Commission = {
    chargedMinor: ofOrders.keptMinor,
    unexplainedMinor: billed.minor - ofOrders.keptMinor - ofOrders.withheldMinor - ofOrders.paidMinor,
    otherMinor: 0 - ofCancelled.minor - others.minor,
    expectedMinor: 0,
    unknown: 0,
  };
  for (const { platform, business_date: date, orders, billedMinor, taxMinor } of unpaid) {
    const rate = rates.findLast((one) => one.platform === platform && one.from <= date);
    if (rate)
      commission.expectedMinor += scale(billedMinor - (rate.includesTax ? 0 : taxMinor), rate.ratePpm, WHOLE_PPM);
    else commission.unknown += orders;
  }
  return commission;
}
