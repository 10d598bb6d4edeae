import type { BillingInvoice, BillingParty } from '../../../domain/billing/invoice.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { formatMoney } from '../../../domain/money/currency.ts';
import type { Block, Section } from '../../platform/pdf/document.ts';
import {
  addressed,
  type Column,
  dayText,
  letterhead,
  MODE_MARKS,
  notes,
  STATUS_NAMES,
  sums,
  table,
  warning,
} from './parts.ts';
import { type TaxTotals, taxTotals, taxYearName } from './tax-year.ts';

export interface Statement {
  year: number;
  seller: BillingParty;
  buyer: BillingParty;
  madeAt: string;
  /** Those of the year, oldest first. */
  invoices: readonly BillingInvoice[];
}

function amountColumn(heading: string, minorOf: (invoice: BillingInvoice) => number): Column<BillingInvoice> {
  return { heading, share: 9, align: 'right', text: (invoice) => formatMoney(minorOf(invoice), invoice.currency) };
}

const COLUMNS: Column<BillingInvoice>[] = [
  { heading: 'Date', share: 8, text: ({ date }) => dayText(date) },
  { heading: 'Invoice', share: 11, text: ({ number }) => number },
  { heading: 'Status', share: 6, text: ({ status }) => STATUS_NAMES[status] },
  amountColumn('Taxable value', ({ taxableMinor }) => taxableMinor),
  amountColumn('GST', ({ taxes }) => sumBy(taxes, ({ amountMinor }) => amountMinor)),
  amountColumn('Total', ({ totalMinor }) => totalMinor),
];

function totalsBlock({ currency, mode, taxableMinor, taxes, totalMinor }: TaxTotals): Block {
  const charged = taxes.map(({ name, amountMinor }): [string, number] => [name, amountMinor]);
  const kind = mode === 'live' ? currency : `${currency}, ${mode} invoices`;
  return sums(currency, [['Taxable value', taxableMinor], ...charged], [`Total (${kind})`, totalMinor]);
}

export function statementSection({ year, seller, buyer, madeAt, invoices }: Statement): Section {
  const marks = new Set(invoices.flatMap(({ mode }) => MODE_MARKS[mode] ?? []));
  return {
    name: `Tax statement ${taxYearName(year)}`,
    blocks: [
      ...[...marks].map((mark) => warning(`${mark}: invoices so marked are not valid for tax or accounts.`)),
      letterhead(seller, 'Tax Statement', `Financial year ${taxYearName(year)}`),
      addressed(buyer, {
        Period: `${dayText(`${year}-04-01`)} to ${dayText(`${year + 1}-03-31`)}`,
        'Made on': dayText(madeAt),
      }),
      ...(invoices.length === 0
        ? [notes('No invoice has been issued in this financial year.')]
        : [
            table(COLUMNS, invoices),
            ...taxTotals(invoices).map(totalsBlock),
            notes(
              invoices.some(({ status }) => status === 'void') && 'Void invoices are left out of the totals.',
              'This statement is not a tax invoice. The invoices follow it, each with the details it was issued with.',
            ),
          ]),
    ],
  };
}
