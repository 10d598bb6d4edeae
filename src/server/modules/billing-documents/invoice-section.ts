import type { BillingInvoice, BillingLine } from '../../../domain/billing/invoice.ts';
import { toPercent } from '../../../domain/money/codec.ts';
import { formatMoney } from '../../../domain/money/currency.ts';
import { type Block, paragraphs, type Section } from '../../platform/pdf/document.ts';
import {
  addressed,
  type Column,
  dayText,
  letterhead,
  MODE_MARKS,
  STATUS_NAMES,
  sums,
  table,
  warning,
} from './parts.ts';

function lineTable({ lines, sac, currency }: BillingInvoice): Block {
  const amount = sac === null ? 'Amount' : 'Amount with GST';
  const columns: Column<BillingLine>[] = [
    { heading: 'Description', share: 9, text: ({ description }) => description },
    ...(sac === null ? [] : [{ heading: 'SAC', share: 2, text: () => sac }]),
    { heading: 'Quantity', share: 2, align: 'right', text: ({ quantity }) => String(quantity) },
    { heading: amount, share: 3.5, align: 'right', text: ({ amountMinor }) => formatMoney(amountMinor, currency) },
  ];
  return table(columns, lines);
}

function totals({ sac, currency, taxableMinor, taxes, totalMinor }: BillingInvoice): Block {
  const total: [string, number] = [`Total (${currency})`, totalMinor];
  if (sac === null) return sums(currency, [], total);
  const charged = taxes.map(({ name, ratePpm, amountMinor }): [string, number] => [
    `${name} at ${toPercent(ratePpm)}%`,
    amountMinor,
  ]);
  return sums(currency, [['Taxable value', taxableMinor], ...charged], total);
}

function paymentText({ status, paidAt, paidWith, totalMinor, currency }: BillingInvoice): string {
  if (status === 'void') return 'Void. Nothing is owed.';
  if (totalMinor === 0) return 'Nothing to pay';
  if (paidAt === null) return `${STATUS_NAMES[status]}: ${formatMoney(totalMinor, currency)} is due`;
  return `Paid on ${dayText(paidAt)}${paidWith === null ? '' : ` with ${paidWith}`}`;
}

function closing(invoice: BillingInvoice): Block {
  const { paymentReference, sac, seller } = invoice;
  const payment = [
    ...paragraphs('label', 'Payment'),
    ...paragraphs('strong', paymentText(invoice)),
    ...paragraphs(
      'note',
      paymentReference && `Reference ${paymentReference}`,
      sac === null ? 'No GST is charged on this invoice.' : 'Tax payable on reverse charge: No',
    ),
  ];
  const signature = [
    ...paragraphs('strong', `For ${seller.name}`),
    ...paragraphs('note', 'Authorised signatory', 'Issued electronically'),
  ];
  const cells = [
    { share: 3, paragraphs: payment },
    { share: 2, align: 'right' as const, paragraphs: signature },
  ];
  return { rows: [{ cells }] };
}

/** With GST, it has the particulars that Rule 46 of the CGST Rules asks of a tax invoice for a service. */
export function invoiceSection(invoice: BillingInvoice): Section {
  const { number, mode, status, sac } = invoice;
  const mark = MODE_MARKS[mode];
  return {
    name: [`Invoice ${number}`, mark, status === 'void' && 'VOID'].filter(Boolean).join(' · '),
    blocks: [
      ...(mark ? [warning(`${mark}: no money was charged. This is not valid for tax or accounts.`)] : []),
      ...(status === 'void' ? [warning('VOID: this invoice was cancelled. Do not pay it or claim its tax.')] : []),
      letterhead(invoice.seller, sac === null ? 'Invoice' : 'Tax Invoice', 'Original for recipient'),
      addressed(invoice.buyer, {
        'Invoice number': number,
        'Date of issue': dayText(invoice.date),
        'Billing period': `${dayText(invoice.periodStart)} to ${dayText(invoice.periodEnd)}`,
        'Place of supply': invoice.placeOfSupply,
      }),
      lineTable(invoice),
      totals(invoice),
      closing(invoice),
    ],
  };
}
