import { salesByChannel } from '../../../domain/books/channels.ts';
import type { Dimension, Total } from '../../../domain/books/totals.ts';
import type { CostOfSales } from '../../../domain/counts/usage.ts';
import { scale, sumBy } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import { addDays } from '../../../domain/outlet/business-date.ts';
import { can } from '../../../domain/staff/permissions.ts';
import { type Comparison, MAX_COMPARED_DAYS, type OutletFigures } from '../../../protocol/routes/outlet-comparison.ts';
import { badInput } from '../../platform/http/refusal.ts';
import type { Request } from '../../workflows/counter.ts';
import { type DateRange, rangeOf, totalsBetween } from '../books/day-totals.ts';
import { costOfSales } from '../counts/cost-of-sales.ts';
import { loadOutlets, type Outlet } from '../outlets/outlets.ts';
import { labourKey, wagesIn } from '../pay/wages-in.ts';

/** One outlet's trade in one currency. */
interface Trade {
  outlet: Outlet;
  currency: Currency;
  totals: Total[];
  food: CostOfSales | null;
  labourMinor: number;
}

function figuresOf(trades: readonly Trade[], shows: { food: boolean; labour: boolean }): OutletFigures {
  const totals = trades.flatMap((trade) => trade.totals);
  const of = (dimension: Dimension, key = ''): Total[] =>
    totals.filter((one) => one.dimension === dimension && one.key === key);
  const minor = (dimension: Dimension, key?: string): number => sumBy(of(dimension, key), (one) => one.amountMinor);
  const food = (pick: (cost: CostOfSales) => number): number | null =>
    shows.food ? toMajor(sumBy(trades, (trade) => (trade.food ? pick(trade.food) : 0))) : null;
  const orders = sumBy(of('sales'), (one) => one.count);
  const channels = salesByChannel(totals);
  return {
    orders,
    sales: toMajor(minor('sales')),
    net_sales: toMajor(sumBy(channels, (one) => one.netOfTaxMinor)),
    average_bill: orders > 0 ? toMajor(scale(minor('sales'), 1, orders)) : 0,
    discounts: toMajor(minor('adjustment', 'discount')),
    voids: toMajor(minor('void')),
    refunds: toMajor(minor('credit')),
    by_channel: channels.map((one) => ({ channel: one.channel, orders: one.orders, total: toMajor(one.totalMinor) })),
    food_cost: food((cost) => cost.usedMinor),
    waste: food((cost) => cost.wastedMinor),
    missing: food((cost) => cost.missingMinor),
    labour: shows.labour ? toMajor(sumBy(trades, (trade) => trade.labourMinor)) : null,
  };
}

/** An outlet that changed its currency within the range is under both. A closed one is there only if it sold or spent. */
export async function compare(request: Request, asked: DateRange): Promise<Comparison> {
  const { scope, caller } = request;
  const range = rangeOf(asked);
  if (Date.parse(range.to) > Date.parse(addDays(range.from, MAX_COMPARED_DAYS - 1))) {
    throw badInput('from', `At most ${MAX_COMPARED_DAYS} days can be compared`);
  }
  const shows = { food: can(caller, 'stock.read'), labour: can(caller, 'pay.read') };
  const outlets = await loadOutlets(scope, caller.outletIds);
  const wages = shows.labour ? await wagesIn(request, range, outlets) : new Map<string, number>();
  const trades: Trade[] = [];
  for (const outlet of outlets) {
    const { id, settings } = outlet;
    const [all, food] = await Promise.all([
      totalsBetween(scope, id, range),
      shows.food ? costOfSales(scope, id, range.from, range.to) : null,
    ]);
    const sold = all.filter(({ dimension }) => dimension !== 'item');
    const costs = [food?.usedMinor, food?.wastedMinor, food?.missingMinor, wages.get(labourKey(id, settings.currency))];
    for (const currency of new Set([
      ...(settings.closedAt && !costs.some(Boolean) ? [] : [settings.currency]),
      ...sold.map((one) => one.currency),
    ])) {
      trades.push({
        outlet,
        currency,
        totals: sold.filter((one) => one.currency === currency),
        food: currency === settings.currency ? food : null,
        labourMinor: wages.get(labourKey(id, currency)) ?? 0,
      });
    }
  }
  const currencies = [...new Set(trades.map(({ currency }) => currency))].map((currency) => {
    const alike = trades.filter((trade) => trade.currency === currency);
    const rows = alike.map((trade) => ({
      id: trade.outlet.id,
      name: trade.outlet.settings.name,
      ...figuresOf([trade], shows),
    }));
    return { currency, outlets: rows.sort((a, b) => b.sales - a.sales), total: figuresOf(alike, shows) };
  });
  return { ...range, currencies };
}
