import { minorOf } from '../../../domain/money/codec.ts';
import { formatAmount } from '../../../domain/money/currency.ts';
import type { OutletSettings } from '../../../domain/outlet/outlet.ts';
import { dateText } from '../../../domain/printing/wording.ts';
import type { Statement, StatementLine } from '../../../protocol/routes/credit-accounts.ts';
import type { SheetToWrite, SheetValue } from '../../platform/files/write-sheet.ts';
import type { Section } from '../../platform/pdf/document.ts';
import { addressed, type Column, letterhead, notes, sums, table } from '../billing-documents/parts.ts';

type Row = Pick<StatementLine, 'business_date' | 'description' | 'invoice_number' | 'note' | 'amount' | 'balance'>;

function balanceRow(business_date: string, description: string, balance: number): Row {
  return { business_date, description, balance, invoice_number: null, note: '', amount: 0 };
}

function rowsOf({ from, opening_balance, lines }: Statement): Row[] {
  return [balanceRow(from, 'Opening balance', opening_balance), ...lines];
}

export const STATEMENT_HEADER = [
  'Account',
  'Date',
  'Description',
  'Invoice',
  'Note',
  'Debit',
  'Credit',
  'Balance',
  'Currency',
];

export function statementSheet(statement: Statement): SheetToWrite {
  const { account, to, closing_balance } = statement;
  const money = (major: number): SheetValue => ({ amountMinor: minorOf(major) });
  const rows = [...rowsOf(statement), balanceRow(to, 'Closing balance', closing_balance)];
  return {
    name: 'Statement',
    header: STATEMENT_HEADER,
    rows: rows.map(({ business_date, description, invoice_number, note, amount, balance }) => [
      account.name,
      business_date,
      description,
      invoice_number,
      note,
      amount > 0 ? money(amount) : null,
      amount < 0 ? money(-amount) : null,
      money(balance),
      account.currency,
    ]),
  };
}

export function statementSection(statement: Statement, outlet: OutletSettings): Section {
  const { account, from, to, closing_balance } = statement;
  const { currency } = account;
  const figure = (major: number): string => formatAmount(minorOf(major), currency);
  const columns: Column<Row>[] = [
    { heading: 'Date', share: 7, text: (row) => dateText(row.business_date) },
    {
      heading: 'Details',
      share: 17,
      text: ({ description, note }) => (note ? `${description}: ${note}` : description),
    },
    { heading: 'Debit', share: 7, align: 'right', text: ({ amount }) => (amount > 0 ? figure(amount) : '') },
    { heading: 'Credit', share: 7, align: 'right', text: ({ amount }) => (amount < 0 ? figure(-amount) : '') },
    { heading: 'Balance', share: 8, align: 'right', text: ({ balance }) => figure(balance) },
  ];
  const seller = {
    name: outlet.legalName || outlet.name,
    address: outlet.address,
    email: outlet.phone,
    gstin: outlet.gstin,
  };
  return {
    name: `Statement of ${account.name}`,
    blocks: [
      letterhead(seller, 'Statement', `${dateText(from)} to ${dateText(to)}`),
      addressed({ ...account, email: account.email ?? '' }, { Phone: account.phone || null, Currency: currency }),
      table(columns, rowsOf(statement)),
      sums(
        currency,
        [
          ['Opening balance', minorOf(statement.opening_balance)],
          ['Debits', minorOf(statement.debits)],
          ['Credits', -minorOf(statement.credits)],
        ],
        ['Closing balance', minorOf(closing_balance)],
      ),
      notes(
        closing_balance < 0 && 'A balance below zero has been paid ahead.',
        closing_balance > 0 && outlet.upiId !== null && `Pay by UPI to ${outlet.upiId}.`,
        'This statement is not a tax invoice.',
      ),
    ],
  };
}
