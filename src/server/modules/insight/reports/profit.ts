import { groupBy } from '../../../../domain/floor/group-by.ts';
import type { Figures } from '../../../../domain/insight/figures.ts';
import type { SalesReport } from '../../../../domain/insight/sales.ts';
import { sumBy } from '../../../../domain/money/arithmetic.ts';
import { CURRENCY_CODES, type Currency } from '../../../../domain/money/currency.ts';
import { halfCompositionTax } from '../../../../domain/month-end/returns.ts';
import { stampAt } from '../../../../domain/outlet/business-date.ts';
import { earlier } from '../../../../domain/reports/calendar.ts';
import { expenseWithin } from '../../../../domain/reports/expenses.ts';
import { columnsOf, type Findings, percentOf, type Row } from '../../../../domain/reports/table.ts';
import { can } from '../../../../domain/staff/permissions.ts';
import { costOfSales } from '../../counts/cost-of-sales.ts';
import type { Outlet } from '../../outlets/outlets.ts';
import { labourKey, wagesIn } from '../../pay/wages-in.ts';
import { salesBy } from '../../sales-facts/sales-by.ts';
import type { Asking } from './asking.ts';
import { type Commission, commissionAt } from './commission.ts';

const LEFT_OUT =
  "Left out: depreciation, interest, income tax, card and gateway fees, the employer's contributions, tips, drawer shortages, stock revalued by hand, and any expense that nobody has entered.";

/** Costs are above zero here. */
interface Part {
  lines: [key: string, label: string, minor: number][];
  notes: string[];
}

function hidden(what: string): Part {
  return { lines: [], notes: [`You may not see ${what}, so the profit here is before it.`] };
}

/** One outlet at a time, so that a chain does not fill the database's queue. */
async function atEach<Result>(outlets: readonly Outlet[], find: (id: string) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  for (const { id } of outlets) results.push(await find(id));
  return results;
}

/** Stock's values have no currency of their own, and a change of the outlet's converts none of them. */
async function currencyNotes({ scope, outlets, filter }: Asking, sales: SalesReport): Promise<string[]> {
  const notes: string[] = [];
  for (const { id, settings } of outlets) {
    if (settings.currency !== filter.currency) {
      if (!sales.rows.some(({ key }) => key === id)) continue;
      notes.push(`${settings.name} keeps its stock in ${settings.currency}, so its food is left out.`);
    } else if (sales.otherCurrencies.length > 0) {
      const { otherCurrencies: others } = await salesBy(scope, 'outlet', {
        ...filter,
        outletIds: [id],
        source: 'here',
      });
      if (others.length === 0) continue;
      notes.push(
        `${settings.name} also sold in ${others.join(' and ')} on these dates. The food of those sales is in its costs, unconverted, so choose dates after its currency changed.`,
      );
    }
  }
  return notes;
}

async function food(asking: Asking, sales: SalesReport): Promise<Part> {
  const { scope, reader, outlets } = asking;
  const { from, to, currency } = asking.filter;
  if (!can(reader, 'stock.read')) return hidden('the cost of food');
  const inCurrency = outlets.filter(({ settings }) => settings.currency === currency);
  const costs = await atEach(inCurrency, (id) => costOfSales(scope, id, from, to));
  return {
    lines: [
      ['food', 'Cost of food sold', sumBy(costs, (cost) => cost.usedMinor)],
      ['waste', 'Waste', sumBy(costs, (cost) => cost.wastedMinor)],
      ['staff_meals', 'Staff meals', sumBy(costs, (cost) => cost.staffMealsMinor)],
      ['missing', 'Missing at stock counts', sumBy(costs, (cost) => cost.missingMinor)],
    ],
    notes: [
      'Food is costed as it is used, not as it is bought. A dish with no recipe costs nothing here.',
      ...(await currencyNotes(asking, sales)),
    ],
  };
}

async function wages(asking: Asking): Promise<Part> {
  const { reader, outlets, filter } = asking;
  if (!can(reader, 'pay.read')) return hidden('pay');
  const earned = await wagesIn(asking, filter, outlets);
  const paidIn = (currency: Currency): number => sumBy(outlets, ({ id }) => earned.get(labourKey(id, currency)) ?? 0);
  const others = CURRENCY_CODES.filter((code) => code !== filter.currency && paidIn(code) !== 0);
  return {
    lines: [['wages', 'Wages', paidIn(filter.currency)]],
    notes: [
      'Wages are as earned, by pay rates and finished shifts. Staff with no rate cost nothing here.',
      ...(others.length > 0 ? [`Wages in ${others.join(' and ')} are left out.`] : []),
    ],
  };
}

async function commission({ scope, reader, outlets, filter }: Asking): Promise<Part> {
  if (!can(reader, 'payouts.check')) return hidden("platforms' commission");
  const all = await atEach(outlets, (id) => commissionAt(scope, id, filter));
  const added = (field: keyof Commission): number => sumBy(all, (one) => one[field]);
  const occasional: Part['lines'] = [
    ['commission unexplained', 'Kept by platforms, with no reason given', added('unexplainedMinor')],
    ['commission other', "Platforms' other charges and compensation", added('otherMinor')],
    ['expected', 'Commission expected, at agreed rates', added('expectedMinor')],
  ];
  const lines: Part['lines'] = [
    ['commission', "Platforms' commission and fees", added('chargedMinor')],
    ...occasional.filter(([, , minor]) => minor !== 0),
  ];
  const unknown = added('unknown');
  const note = `Platforms' orders with neither a payout sheet nor an agreed rate have no commission here: ${unknown}.`;
  return { lines, notes: unknown > 0 ? [note] : [] };
}

/** No bill shows it, so it comes out of the restaurant's own pocket. The turnover is that of CMP-08. */
async function compositionTax({ scope, outlets, filter: { from, to, currency } }: Asking): Promise<Part> {
  const dealers = outlets.filter(({ settings }) => settings.gstScheme === 'composition').map(({ id }) => id);
  if (dealers.length === 0) return { lines: [], notes: [] };
  const sums = await scope
    .select('day_totals')
    .select(['dimension', ({ fn }) => fn.sum<number>('amount_minor').as('minor')])
    .where('outlet_id', 'in', dealers)
    .where('business_date', '>=', from)
    .where('business_date', '<=', to)
    .where('currency', '=', currency)
    .where('dimension', 'in', ['untaxed', 'credited_untaxed'])
    .where('key', 'in', ['standard', 'exempt'])
    .groupBy('dimension')
    .execute();
  const turnoverMinor = sumBy(sums, ({ dimension, minor }) => (dimension === 'untaxed' ? minor : -minor));
  return {
    lines: [['composition', 'Composition tax', 2 * halfCompositionTax(turnoverMinor)]],
    notes: ['Composition tax is 5% of the sales made here without tax, at outlets that are on the scheme now.'],
  };
}

async function pettyCash({ scope, filter }: Asking): Promise<Part> {
  const { minor } = await scope
    .select('day_totals')
    .select(({ fn }) => fn.sum<number | null>('amount_minor').as('minor'))
    .where('outlet_id', 'in', filter.outletIds)
    .where('business_date', '>=', filter.from)
    .where('business_date', '<=', filter.to)
    .where('currency', '=', filter.currency)
    .where('dimension', '=', 'drawer')
    .where('key', '=', 'expense')
    .executeTakeFirstOrThrow();
  return {
    lines: [['petty', 'Petty cash', minor ?? 0]],
    notes: minor ? ['Food that was bought with petty cash and also received into stock is counted twice.'] : [],
  };
}

/** Like a salary, rent is not counted for days that have not come. */
async function expenses({ scope, nowMs, outlets, filter: { outletIds, from, to, currency } }: Asking): Promise<Part> {
  const rows = await scope
    .select('expenses')
    .selectAll()
    .where('outlet_id', 'in', outletIds)
    .where('currency', '=', currency)
    .where('from_date', '<=', to)
    .orderBy('id')
    .execute();
  const todayAt = new Map(outlets.map(({ id, settings }) => [id, stampAt(nowMs, settings).businessDate]));
  const within = (row: (typeof rows)[number]): number => {
    const today = todayAt.get(row.outlet_id) ?? to;
    const expense = { amountMinor: row.amount_minor, repeats: row.repeats, from: row.from_date, to: row.to_date };
    return expenseWithin(expense, { from, to: earlier(today, to) });
  };
  const lines = [...groupBy(rows, ({ name }) => name.toLowerCase())].map(([key, same]): Part['lines'][number] => [
    `expense ${key}`,
    same[0]?.name ?? key,
    sumBy(same, within),
  ]);
  return { lines: lines.filter(([, , minor]) => minor !== 0), notes: [] };
}

function netOfTax({ totalMinor, taxMinor, refundsMinor, refundTaxMinor }: Figures): number {
  return totalMinor - taxMinor - (refundsMinor - refundTaxMinor);
}

export async function profitReport(asking: Asking): Promise<Findings> {
  const sales = await salesBy(asking.scope, 'outlet', asking.filter);
  const { total, imported } = sales;
  const ofFood = await food(asking, sales);
  const running: Part[] = [];
  for (const find of [wages, commission, compositionTax, pettyCash, expenses]) running.push(await find(asking));
  const ofRunning = running.flatMap(({ lines }) => lines);
  const netMinor = netOfTax(total);
  const grossMinor = netMinor - sumBy(ofFood.lines, ([, , minor]) => minor);
  const profitMinor = grossMinor - sumBy(ofRunning, ([, , minor]) => minor);

  const row = (key: string, name: string, amount: number, more: Partial<Row> = {}): Row => ({
    key,
    cells: { name, amount, share: percentOf(amount, netMinor) },
    ...more,
  });
  const less = ([key, name, minor]: Part['lines'][number]): Row => row(key, name, 0 - minor);
  const behind = { by: 'day' as const };
  const noCosts = 'Imported sales are in, but their food and commission are not, so the profit on them is too high.';
  return {
    headlines: [
      { label: 'Sales without tax', type: 'money', value: netMinor },
      { label: 'Costs', type: 'money', value: netMinor - profitMinor, lowerIsBetter: true },
      { label: 'Profit', type: 'money', value: profitMinor },
      { label: 'Margin', type: 'percent', value: percentOf(profitMinor, netMinor) },
    ],
    tables: [
      {
        key: 'lines',
        title: 'From sales to profit',
        description: 'A monthly expense is spread over the days of its month.',
        columns: columnsOf({
          name: ['Line', 'text'],
          amount: ['Amount', 'money'],
          share: ['Share of sales', 'percent'],
        }),
        measure: 'amount',
        isStatement: true,
        rows: [
          row('sales', 'Sales', total.totalMinor, { behind }),
          row('refunds', 'Refunds', 0 - total.refundsMinor, { behind }),
          row('tax', 'Tax collected', total.refundTaxMinor - total.taxMinor, { behind }),
          row('net', 'Net sales without tax', netMinor, { behind, strong: true }),
          ...ofFood.lines.map(less),
          ...(ofFood.lines.length > 0 ? [row('gross', 'Gross profit', grossMinor, { strong: true })] : []),
          ...ofRunning.map(less),
        ],
        total: row('profit', 'Profit', profitMinor).cells,
      },
    ],
    notes: [LEFT_OUT, ...(imported.orders > 0 ? [noCosts] : []), ...[ofFood, ...running].flatMap(({ notes }) => notes)],
  };
}
