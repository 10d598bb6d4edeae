// What goes to a supplier: an order and a statement.
import { minorOf } from '../../../domain/money/codec.ts';
import { formatAmount } from '../../../domain/money/currency.ts';
import type { OutletSettings } from '../../../domain/outlet/outlet.ts';
import { dateText } from '../../../domain/printing/wording.ts';
import { pluralOf, unitLabel } from '../../../domain/stock/quantity.ts';
import type { PurchaseOrderView } from '../../../protocol/routes/purchase-orders.ts';
import type { SupplierStatement, SupplierView } from '../../../protocol/routes/suppliers.ts';
import type { SheetToWrite, SheetValue } from '../../platform/files/write-sheet.ts';
import { type Block, type PdfDocument, paragraphs } from '../../platform/pdf/document.ts';
import { type Column, letterhead, notes, sums, table, warning } from '../billing-documents/parts.ts';

type OrderRow = PurchaseOrderView['lines'][number];
type StatementRow = Pick<SupplierStatement['lines'][number], 'date' | 'description' | 'note' | 'amount' | 'balance'>;

function heading(outlet: OutletSettings, title: string, subtitle: string): Block {
  const { address, phone, gstin } = outlet;
  return letterhead({ name: outlet.legalName || outlet.name, address, email: phone, gstin }, title, subtitle);
}

function toSupplier({ name, address, phone, gstin }: SupplierView, facts: Record<string, string | null>): Block {
  const supplier = [
    ...paragraphs('label', 'Supplier'),
    ...paragraphs('strong', name),
    ...paragraphs('body', address, phone, gstin && `GSTIN ${gstin}`),
  ];
  const listed = Object.entries(facts).flatMap(([label, value]) =>
    value ? [...paragraphs('label', label), ...paragraphs('body', value)] : [],
  );
  return {
    rows: [
      {
        cells: [
          { share: 3, paragraphs: supplier },
          { share: 2, align: 'right', paragraphs: listed },
        ],
      },
    ],
  };
}

function pdfOf(title: string, outlet: OutletSettings, blocks: Block[], createdAtMs: number): PdfDocument {
  return { title, author: outlet.name, createdAtMs, sections: [{ name: title, blocks }] };
}

export function orderedText({ quantity, unit }: OrderRow): string {
  return `${quantity} ${unitLabel(quantity === 1 ? unit : pluralOf(unit))}`;
}

export function orderPdf(
  order: PurchaseOrderView,
  supplier: SupplierView,
  outlet: OutletSettings,
  nowMs: number,
): PdfDocument {
  // A line with no price leaves it to the supplier.
  const figure = (major: number): string => (major > 0 ? formatAmount(minorOf(major), outlet.currency) : '');
  const columns: Column<OrderRow>[] = [
    { heading: 'Item', share: 5, text: ({ name }) => name },
    { heading: 'Quantity', share: 3, align: 'right', text: orderedText },
    { heading: 'Price', share: 2, align: 'right', text: ({ price }) => figure(price) },
    { heading: 'Amount', share: 2, align: 'right', text: ({ amount }) => figure(amount) },
  ];
  const facts = {
    'Deliver to': outlet.name,
    'Wanted on': order.expected_on && dateText(order.expected_on),
    Payment: supplier.terms_days > 0 ? `Within ${supplier.terms_days} days` : null,
  };
  const blocks = [
    ...(order.status === 'cancelled' ? [warning('CANCELLED')] : []),
    heading(outlet, 'Purchase order', `${order.number}, ${dateText(order.date)}`),
    toSupplier(supplier, facts),
    table(columns, order.lines),
    sums(outlet.currency, [], ['Total before tax', minorOf(order.total)]),
    notes(order.note, `Please quote ${order.number} on your delivery note and bill.`),
  ];
  return pdfOf(`Purchase order ${order.number}`, outlet, blocks, nowMs);
}

function rowsOf({ from, opening_balance, lines }: SupplierStatement): StatementRow[] {
  return [{ date: from, description: 'Opening balance', note: '', amount: 0, balance: opening_balance }, ...lines];
}

export function statementPdf(statement: SupplierStatement, outlet: OutletSettings, nowMs: number): PdfDocument {
  const { supplier, from, to, closing_balance } = statement;
  const figure = (major: number): string => formatAmount(minorOf(major), outlet.currency);
  const columns: Column<StatementRow>[] = [
    { heading: 'Date', share: 7, text: ({ date }) => dateText(date) },
    {
      heading: 'Details',
      share: 17,
      text: ({ description, note }) => (note ? `${description}: ${note}` : description),
    },
    { heading: 'Debit', share: 7, align: 'right', text: ({ amount }) => (amount < 0 ? figure(-amount) : '') },
    { heading: 'Credit', share: 7, align: 'right', text: ({ amount }) => (amount > 0 ? figure(amount) : '') },
    { heading: 'Owed', share: 8, align: 'right', text: ({ balance }) => figure(balance) },
  ];
  const blocks = [
    heading(outlet, 'Statement', `${dateText(from)} to ${dateText(to)}`),
    toSupplier(supplier, { Outlet: outlet.name, Currency: outlet.currency }),
    table(columns, rowsOf(statement)),
    sums(outlet.currency, [], [closing_balance < 0 ? 'Paid ahead' : 'Owed', Math.abs(minorOf(closing_balance))]),
  ];
  return pdfOf(`Statement of ${supplier.name}`, outlet, blocks, nowMs);
}

export function statementSheet(statement: SupplierStatement, { currency }: OutletSettings): SheetToWrite {
  const money = (major: number): SheetValue => ({ amountMinor: minorOf(major) });
  return {
    name: 'Statement',
    header: ['Supplier', 'Date', 'Description', 'Note', 'Debit', 'Credit', 'Owed', 'Currency'],
    rows: rowsOf(statement).map(({ date, description, note, amount, balance }) => [
      statement.supplier.name,
      date,
      description,
      note,
      amount < 0 ? money(-amount) : null,
      amount > 0 ? money(amount) : null,
      money(balance),
      currency,
    ]),
  };
}
