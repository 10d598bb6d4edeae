import { sumBy } from '../../../domain/money/arithmetic.ts';
import { minorOf } from '../../../domain/money/codec.ts';
import { gapText, numberAt, sizeOf } from '../../../domain/month-end/numbers.ts';
import { tallyMasters, tallyVouchers } from '../../../domain/month-end/tally.ts';
import { dateText } from '../../../domain/printing/wording.ts';
import { type MonthEndView, RECONCILING_STEPS } from '../../../protocol/routes/month-end.ts';
import type { SheetValue } from '../../platform/files/write-sheet.ts';
import { cell, csv, type File, type Row } from './archive.ts';
import { gstr1Files } from './gstr1-files.ts';
import type { Month } from './month.ts';
import { peopleFiles } from './people-files.ts';
import { monthView } from './view.ts';

function money(major: number): SheetValue {
  return cell(minorOf(major));
}

function readMe({ from, to, gstin, currency, outlets, warnings }: MonthEndView): string[] {
  return [
    `Month end, ${dateText(from)} to ${dateText(to)}, in ${currency}`,
    ...(gstin ? [`GSTIN ${gstin}`] : []),
    `Outlets: ${outlets.map(({ name }) => name).join(', ')}`,
    '',
    warnings.length > 0 ? 'Before you file:' : 'Every day of trade is closed, and nothing is open in Review.',
    ...warnings.map(({ message }) => `- ${message}`),
    '',
    'Tax figures follow the date on each invoice. Vouchers and statements follow business dates, as the day closes do.',
    'reconciliation.csv leads from one to the other, and cut-off-bills.csv lists the bills that differ.',
    'In Tally, import 1-ledgers.xml as masters and then 2-vouchers.xml as transactions, once. Back the company up first.',
  ].map((line) => `${line}\r\n`);
}

function* taxFiles(month: Month, view: MonthEndView): Generator<File> {
  const { summary, round_off, total } = view;
  const rows = (given: typeof summary): Row[] =>
    given.map(({ label, rate, value, tax }) => [
      label,
      rate,
      money(value),
      money(tax),
      cell(minorOf(value) + minorOf(tax)),
    ]);
  const ending: Row[] = [
    ['Round-off', null, null, null, money(round_off)],
    ['Billed, less credit notes', null, null, cell(month.steps.documents.taxMinor), money(total)],
  ];
  yield ['tax-summary.csv', csv(['Sales', 'Rate', 'Value', 'Tax', 'Total'], [...rows(summary), ...ending])];
  const liquor = summary.filter(({ kind }) => kind === 'alcohol');
  if (liquor.length > 0) yield ['liquor-vat.csv', csv(['Sales', 'Rate', 'Value', 'VAT', 'Total'], rows(liquor))];
  for (const form of ['gstr3b', 'cmp08'] as const) {
    const boxes = view[form]?.map(
      (row): Row => [row.box, row.label, ...[row.value, row.central_tax, row.state_tax].map(money)],
    );
    if (boxes) yield [`${form}.csv`, csv(['Table', 'Supplies', 'Value', 'Central tax', 'State/UT tax'], boxes)];
  }
  if (month.files.regular) yield* gstr1Files(month, view);
}

function* agreementFiles({ outlets, steps }: Month, view: MonthEndView): Generator<File> {
  const ranges = outlets.flatMap(({ settings, ranges: own }) =>
    own.map(
      (range): Row => [
        ...[settings.name, numberAt(range, range.first), numberAt(range, range.last)],
        ...[sizeOf(range), sumBy(range.gaps, sizeOf), range.gaps.map(gapText).join(', ')],
      ],
    ),
  );
  yield ['invoice-ranges.csv', csv(['Outlet', 'From', 'To', 'Numbers', 'Missing', 'Missing numbers'], ranges)];

  const stepRows = view.reconciliation.steps.map(
    ({ step }): Row => [RECONCILING_STEPS[step], cell(steps[step].totalMinor), cell(steps[step].taxMinor)],
  );
  yield ['reconciliation.csv', csv(['Step', 'Total', 'Tax in it'], stepRows)];

  const bills = (['opening', 'closing'] as const).flatMap((end) =>
    outlets.flatMap((outlet) =>
      outlet[end].map(
        (bill): Row => [
          ...[end === 'opening' ? 'Added' : 'Taken off', outlet.settings.name, bill.number],
          ...[bill.date, bill.localTime, bill.businessDate, cell(bill.totalMinor), cell(bill.taxMinor)],
        ],
      ),
    ),
  );
  yield [
    'cut-off-bills.csv',
    csv(['Treatment', 'Outlet', 'Number', 'Date', 'Time', 'Business date', 'Total', 'Tax in it'], bills),
  ];

  const days = outlets.flatMap(({ settings, days: own }) =>
    own
      .filter(({ totals }) => totals.length > 0)
      .map(
        ({ date, net, closed }): Row => [
          ...[settings.name, date, closed ? cell(closed.totalMinor) : 'Not closed'],
          ...[closed && cell(net.totalMinor - closed.totalMinor), cell(net.totalMinor), cell(net.taxMinor)],
        ],
      ),
  );
  yield [
    'day-closes.csv',
    csv(['Outlet', 'Business date', 'Net sales at the close', 'Addendum', 'Net sales', 'Tax in it'], days),
  ];
}

function* journalRows({ outlets, currency }: Month): Generator<Row> {
  for (const { settings, vouchers } of outlets) {
    for (const { date, type, number, narration, lines } of vouchers) {
      for (const [{ name }, minor] of lines) {
        yield [
          date,
          type,
          number,
          name,
          minor > 0 ? cell(minor) : null,
          minor < 0 ? cell(-minor) : null,
          currency,
          narration,
          settings.name,
        ];
      }
    }
  }
}

/** All that the accountant is handed. */
export async function* packFiles(month: Month): AsyncGenerator<File> {
  const view = monthView(month);
  yield ['read-me.txt', readMe(view)];
  yield* taxFiles(month, view);
  yield* agreementFiles(month, view);
  yield ['tally/1-ledgers.xml', tallyMasters(month.ledgers)];
  yield ['tally/2-vouchers.xml', tallyVouchers(month.outlets.flatMap(({ vouchers }) => vouchers))];
  const header = ['Date', 'Type', 'Voucher', 'Ledger', 'Debit', 'Credit', 'Currency', 'Narration', 'Outlet'];
  yield ['journal.csv', csv(header, journalRows(month))];
  yield* peopleFiles(month);
}
