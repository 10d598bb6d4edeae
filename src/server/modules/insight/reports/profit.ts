import { groupBy } from '../../../../domain/floor/group-by.ts';
import type { Figures } from '../../../../domain/insight/figures.ts';
import { sumBy } from '../../../../domain/money/arithmetic.ts';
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
import { commissionAt } from './commission.ts';

const LEFT_OUT =
  "Left out: depreciation, interest, income tax, card and gateway fees, the employer's contributions, tips, drawer shortages, and any expense that nobody has entered.";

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

async function food({ scope, reader, outlets, filter: { from, to, currency } }: Asking): Promise<Part> {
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
    notes: ['Food is costed as it is used, not as it is bought. A dish with no recipe costs nothing here.'],
  };
}

async function wages(asking: Asking): Promise<Part> {
  const { reader, outlets, filter } = asking;
  if (!can(reader, 'pay.read')) return hidden('pay');
  const earned = await wagesIn(asking, filter, outlets);
  return {
    lines: [['wages', 'Wages', sumBy(outlets, ({ id }) => earned.get(labourKey(id, filter.currency)) ?? 0)]],
    notes: ['Wages are as earned, by pay rates and finished shifts. Staff with no rate cost nothing here.'],
  };
}

async function commission({ scope, reader, outlets, filter }: Asking): Promise<Part> {
  if (!can(reader, 'payouts.check')) return hidden("platforms' commission");
  const all = await atEach(outlets, (id) => commissionAt(scope, id, filter));
  const [expectedMinor, unknown] = [sumBy(all, (one) => one.expectedMinor), sumBy(all, (one) => one.unknown)];
  const lines: Part['lines'] = [
    ['commission', "Platforms' commission and fees", sumBy(all, (one) => one.chargedMinor)],
  ];
  if (expectedMinor !== 0) lines.push(['expected', 'Commission expected, at agreed rates', expectedMinor]);
  const note = `Platforms' orders with neither a payout sheet nor an agreed rate have no commission here: ${unknown}.`;
  return { lines, notes: unknown > 0 ? [note] : [] };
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
  const { total, imported } = await salesBy(asking.scope, 'outlet', asking.filter);
  const ofFood = await food(asking);
  const running = [await wages(asking), await commission(asking), await pettyCash(asking), await expenses(asking)];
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
