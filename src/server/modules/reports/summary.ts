import { salesByChannel } from '../../../domain/books/channels.ts';
import { parseTaxKey } from '../../../domain/books/posting.ts';
import type { Dimension, Total } from '../../../domain/books/totals.ts';
import type { MovementKind } from '../../../domain/drawer/tally.ts';
import { ONE_UNIT } from '../../../domain/insight/entry.ts';
import { ORDER_TYPES } from '../../../domain/menu/menu.ts';
import { scale, sumBy } from '../../../domain/money/arithmetic.ts';
import { toMajor, toPercent } from '../../../domain/money/codec.ts';
import { CURRENCY_CODES, type Currency } from '../../../domain/money/currency.ts';
import { type PaymentMethod, TENDERS } from '../../../domain/order/order.ts';
import { PLATFORMS } from '../../../domain/order/origin.ts';
import type { Summary } from '../../../protocol/routes/reports.ts';
import { IMPORTED_TAX } from '../sales-facts/imported-totals.ts';

type Figure = Pick<Total, 'count' | 'amountMinor' | 'extraMinor'>;
type Lookup = (dimension: Dimension, key?: string) => Figure;

const NOTHING: Figure = { count: 0, amountMinor: 0, extraMinor: 0 };

function byMethod(figure: Lookup): Summary['by_method'] {
  return TENDERS.flatMap((method) => {
    const [taken, refunded] = [figure('payment', method), figure('refund', method)];
    const [settled, toppedUp] = [figure('settlement', method), figure('top_up', method)];
    // Corrections can cancel out in number and not in amount.
    if ([taken, refunded, settled, toppedUp].every((one) => !one.count && !one.amountMinor && !one.extraMinor))
      return [];
    return {
      method,
      count: taken.count,
      amount: toMajor(taken.amountMinor),
      tips: toMajor(taken.extraMinor),
      refunded: toMajor(refunded.amountMinor),
      settled: toMajor(settled.amountMinor),
      topped_up: toMajor(toppedUp.amountMinor),
      net: toMajor(
        taken.amountMinor + taken.extraMinor + settled.amountMinor + toppedUp.amountMinor - refunded.amountMinor,
      ),
    };
  });
}

function counting({ count, amountMinor }: Figure): { count: number; amount: number } {
  return { count, amount: toMajor(amountMinor) };
}

function notReceived(figure: Lookup, method: PaymentMethod): Summary['on_account'] {
  return { ...counting(figure('payment', method)), refunded: toMajor(figure('refund', method).amountMinor) };
}

function platformTaxed(figure: Lookup): Summary['platform_taxed'] {
  return PLATFORMS.map((platform) => ({
    platform,
    value: toMajor(figure('platform_taxed', platform).amountMinor),
    credited: toMajor(figure('credited_platform_taxed', platform).amountMinor),
  })).filter(({ value, credited }) => value !== 0 || credited !== 0);
}

function atDrawers(figure: Lookup): Summary['drawers'] {
  const amount = (key: MovementKind | 'variance'): number => toMajor(figure('drawer', key).amountMinor);
  return {
    paid_in: amount('paid_in'),
    paid_out: amount('paid_out'),
    expenses: amount('expense'),
    tips_paid: amount('tips_paid'),
    no_sales: figure('drawer', 'no_sale').count,
    shifts_closed: figure('drawer', 'variance').count,
    variance: amount('variance'),
  };
}

function byTax(keys: readonly string[], figure: Lookup): Summary['by_tax'] {
  const rows = [...new Set(keys)]
    .filter((key) => key !== IMPORTED_TAX)
    .map((key) => {
      const { name, ratePpm } = parseTaxKey(key);
      const [charged, credited] = [figure('tax', key), figure('credited_tax', key)];
      return {
        name,
        rate: toPercent(ratePpm),
        taxable: toMajor(charged.extraMinor),
        amount: toMajor(charged.amountMinor),
        credited_taxable: toMajor(credited.extraMinor),
        credited: toMajor(credited.amountMinor),
      };
    });
  return rows.sort((a, b) => a.rate - b.rate || a.name.localeCompare(b.name));
}

/** Turns totals, one for each dimension and key, into the figures that every report shares. */
export function summarise(all: readonly Total[], currency: Currency): Summary {
  const totals = all.filter((total) => total.currency === currency && total.dimension !== 'item');
  const of = (dimension: Dimension): Total[] => totals.filter((total) => total.dimension === dimension);
  const figure: Lookup = (dimension, key = '') => of(dimension).find((total) => total.key === key) ?? NOTHING;
  const sold = ({ count, amountMinor }: Figure): { orders: number; total: number } => ({
    orders: count,
    total: toMajor(amountMinor),
  });
  const [sales, credits, voids] = [figure('sales'), figure('credit'), figure('void')];

  return {
    currency,
    other_currencies: CURRENCY_CODES.filter(
      (code) => code !== currency && all.some((total) => total.currency === code),
    ),
    ...sold(sales),
    subtotal: toMajor(sales.extraMinor),
    discount_total: toMajor(figure('adjustment', 'discount').amountMinor),
    service_charge: toMajor(figure('adjustment', 'service_charge').amountMinor),
    tax_total: toMajor(sumBy(of('tax'), (tax) => tax.amountMinor)),
    round_off: toMajor(figure('adjustment', 'round_off').amountMinor),
    refunds: toMajor(credits.amountMinor),
    net: toMajor(sales.amountMinor - credits.amountMinor),
    average_bill: sales.count === 0 ? 0 : toMajor(scale(sales.amountMinor, 1, sales.count)),
    tips: toMajor(sumBy(of('payment'), (payments) => payments.extraMinor)),
    voids: { quantity: voids.count, amount: toMajor(voids.amountMinor) },
    packing_charges: toMajor(figure('charge', 'packing').amountMinor),
    delivery_charges: toMajor(figure('charge', 'delivery').amountMinor),
    staff_meals: counting(figure('staff_meal')),
    reissues: counting(figure('reissue')),
    corrections: counting(figure('correction')),
    reprints: counting(figure('reprint')),
    drawers: atDrawers(figure),
    by_method: byMethod(figure),
    on_account: notReceived(figure, 'account'),
    on_platforms: notReceived(figure, 'platform'),
    from_prepaid: notReceived(figure, 'prepaid'),
    rider_cash: {
      collected: toMajor(figure('rider_cash', 'collected').amountMinor),
      handed_in: toMajor(figure('rider_cash', 'handed_in').amountMinor),
    },
    by_tax: byTax(
      [...of('tax'), ...of('credited_tax')].map(({ key }) => key),
      figure,
    ),
    untaxed: toMajor(sumBy(of('untaxed'), (group) => group.amountMinor)),
    credited_untaxed: toMajor(sumBy(of('credited_untaxed'), (group) => group.amountMinor)),
    platform_taxed: platformTaxed(figure),
    by_channel: salesByChannel(totals).map(({ channel, orders, totalMinor, refundsMinor, netOfTaxMinor }) => ({
      ...{ channel, orders, total: toMajor(totalMinor) },
      ...{ refunds: toMajor(refundsMinor), net_of_tax: toMajor(netOfTaxMinor) },
    })),
    credited_round_off: toMajor(figure('adjustment', 'credited_round_off').amountMinor),
    by_order_type: ORDER_TYPES.map((type) => ({ order_type: type, ...sold(figure('order_type', type)) })).filter(
      ({ orders }) => orders > 0,
    ),
    by_hour: of('hour')
      .map((hour) => ({ hour: Number(hour.key), ...sold(hour) }))
      .sort((a, b) => a.hour - b.hour),
  };
}

export function itemsSold(
  all: readonly Total[],
  currency: Currency,
): { name: string; quantity: number; revenue: number }[] {
  return (
    all
      .filter((total) => total.currency === currency && total.dimension === 'item')
      // Imported quantities have three decimals, which do not add exactly.
      .map((total) => ({ ...total, count: Math.round(total.count * ONE_UNIT) / ONE_UNIT }))
      .sort((a, b) => b.count - a.count || b.amountMinor - a.amountMinor || a.key.localeCompare(b.key))
      .map(({ key, count, amountMinor }) => ({ name: key, quantity: count, revenue: toMajor(amountMinor) }))
  );
}
