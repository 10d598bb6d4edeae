import { SALES_CHANNEL_LABELS, SALES_CHANNELS } from '../../../domain/books/channels.ts';
import { type Comparison, compareOutlets, exportComparison } from '../../../protocol/routes/outlet-comparison.ts';
import type { SheetToWrite } from '../../platform/files/write-sheet.ts';
import { type Route, reportRoute } from '../../platform/http/route.ts';
import { asDownload, moneyCell } from '../pay/files.ts';
import { compare } from './compare.ts';

const AMOUNTS = [
  ['sales', 'Sales'],
  ['net_sales', 'Net sales'],
  ['average_bill', 'Average bill'],
  ['discounts', 'Discounts'],
  ['voids', 'Voids'],
  ['refunds', 'Refunds'],
  ['food_cost', 'Food cost'],
  ['waste', 'Waste'],
  ['missing', 'Missing stock'],
  ['labour', 'Labour'],
] as const;

function sheetOf({ from, to, currencies }: Comparison): SheetToWrite {
  const rows = currencies.flatMap(({ currency, outlets }) => outlets.map((outlet) => ({ currency, ...outlet })));
  const amounts = AMOUNTS.filter(([key]) => rows.every((row) => row[key] !== null));
  const channels = SALES_CHANNELS.filter((channel) =>
    rows.some((row) => row.by_channel.some((one) => one.channel === channel)),
  );
  return {
    name: `outlets-${from}-to-${to}`,
    header: [
      'Outlet',
      'Currency',
      'Bills',
      ...amounts.map(([, label]) => label),
      ...channels.map((one) => SALES_CHANNEL_LABELS[one]),
    ],
    rows: rows.map((row) => [
      row.name,
      row.currency,
      row.orders,
      ...amounts.map(([key]) => moneyCell(row[key] ?? 0)),
      ...channels.map((channel) => moneyCell(row.by_channel.find((one) => one.channel === channel)?.total ?? 0)),
    ]),
  };
}

export const comparisonRoutes: Route[] = [
  reportRoute(compareOutlets, (call) => compare(call, call.query)),
  reportRoute(exportComparison, async (call) => asDownload(sheetOf(await compare(call, call.query)))),
];
