import { z } from 'zod';
import { ACCOUNT_LIMITS } from '../../domain/credit/account.ts';
import { ENTRY_KINDS } from '../../domain/credit/entries.ts';
import { CURRENCY_CODES } from '../../domain/money/currency.ts';
import { TENDERS } from '../../domain/order/order.ts';
import { gstinFault } from '../../domain/tax/gstin.ts';
import { endpoint } from '../endpoint.ts';
import {
  amount,
  date,
  email,
  flag,
  instant,
  line,
  money,
  name,
  note,
  oneOf,
  paging,
  paragraph,
  phone,
  positiveAmount,
  statementPeriod,
} from '../fields.ts';

export const creditAccountSchema = z.object({
  id: z.string(),
  name: z.string(),
  phone: z.string(),
  email: z.string().nullable(),
  gstin: z.string().nullable(),
  address: z.string(),
  currency: z.enum(CURRENCY_CODES),
  credit_limit: money.nullable().describe('Null for no limit'),
  credit_left: money.nullable(),
  accepts_advance: z.boolean(),
  opening_balance: money,
  opening_date: date,
  balance: money.describe('What it owes. Below zero when it has paid ahead'),
  closed: z.boolean(),
  created_at: instant,
});
export type CreditAccountView = z.output<typeof creditAccountSchema>;

const agedAccountSchema = creditAccountSchema.extend({
  ageing: z
    .object({ days_0_30: money, days_31_60: money, days_61_90: money, days_over_90: money })
    .describe('What is owed, by the age of its bills. Settlements pay the oldest first'),
  oldest_unpaid: z.object({ date, days: z.int() }).nullable(),
});
export type AgedAccountView = z.output<typeof agedAccountSchema>;

const statementLineSchema = z.object({
  id: z.string().describe("For a settlement, the settlement's id"),
  sequence: z.int().describe('Its place among all the entries of the account, in the order they were made'),
  kind: z.enum(ENTRY_KINDS),
  description: z.string(),
  business_date: date,
  amount: money.describe('Above zero when it adds to what is owed'),
  balance: money,
  invoice_number: z.string().nullable(),
  order_id: z.string().nullable(),
  outlet_id: z.string(),
  method: z.enum(TENDERS).nullable(),
  corrected: z.boolean().describe('A settlement that has been taken back'),
  note: z.string(),
  staff_name: z.string(),
  created_at: instant,
});
export type StatementLine = z.output<typeof statementLineSchema>;

const statementSchema = z.object({
  account: creditAccountSchema,
  from: date,
  to: date,
  opening_balance: money,
  lines: z.array(statementLineSchema),
  debits: money,
  credits: money,
  closing_balance: money,
});
export type Statement = z.output<typeof statementSchema>;

const settlementSchema = z.object({
  id: z.string(),
  method: z.enum(TENDERS),
  amount: money,
  note: z.string(),
  business_date: date,
  created_at: instant,
  account: creditAccountSchema.describe('As the settlement leaves it'),
});
export type SettlementView = z.output<typeof settlementSchema>;

const gstin = line(30)
  .toUpperCase()
  .superRefine((value, context) => {
    const message = gstinFault(value);
    if (message) context.addIssue({ code: 'custom', message });
  });

const details = z.object({
  name,
  phone: phone.optional(),
  email: email.nullish(),
  gstin: gstin.nullish().describe('Goes on the bills that a till charges to it'),
  address: paragraph(ACCOUNT_LIMITS.addressLength).optional(),
  credit_limit: amount.nullish().describe('Null or left out for no limit'),
  accepts_advance: flag.optional().describe('Whether a settlement may be more than is owed'),
  opening_balance: amount.optional().describe('Owed from before. A change adds an entry for the difference'),
});

export const listCreditAccounts = endpoint({
  method: 'GET',
  path: '/api/credit-accounts',
  summary: "Customers' credit accounts, by name, with what each owes and for how long",
  access: 'accounts.read',
  query: z.object(paging),
  response: agedAccountSchema,
  list: true,
});

export const openCreditAccount = endpoint({
  method: 'POST',
  path: '/api/credit-accounts',
  summary: "Open a credit account in this outlet's currency, for every outlet",
  access: 'accounts.manage',
  devices: true,
  approvable: true,
  body: details.extend({ opening_date: date.optional().describe('Since when the opening balance is owed') }),
  response: creditAccountSchema,
  created: true,
});

export const getCreditAccount = endpoint({
  method: 'GET',
  path: '/api/credit-accounts/:id',
  summary: 'One credit account',
  access: 'accounts.read',
  response: agedAccountSchema,
});

export const updateCreditAccount = endpoint({
  method: 'PUT',
  path: '/api/credit-accounts/:id',
  summary: 'Change, close or reopen a credit account',
  access: 'accounts.manage',
  body: details.extend({ closed: flag.describe('It takes no more bills, but can still be settled') }).partial(),
  response: creditAccountSchema,
});

export const takeSettlement = endpoint({
  method: 'POST',
  path: '/api/credit-accounts/:id/settlements',
  summary: 'Record money received towards a credit account',
  access: 'accounts.charge',
  devices: true,
  body: z.object({ method: oneOf(TENDERS), amount: positiveAmount, note: line().optional() }),
  response: settlementSchema,
  created: true,
});

export const correctSettlement = endpoint({
  method: 'POST',
  path: '/api/credit-accounts/:id/settlements/:settlementId/correct',
  summary: 'Take back a mistaken settlement and record the right one, if any. All three stay on the statement',
  access: 'payments.correct',
  body: z.object({
    amount: amount.optional().describe('0 when nothing was received'),
    method: oneOf(TENDERS).optional(),
    reason: note.min(1, 'Required'),
  }),
  response: creditAccountSchema,
});

export const getStatement = endpoint({
  method: 'GET',
  path: '/api/credit-accounts/:id/statement',
  summary: "A credit account's entries between two business dates, with its balance before and after",
  access: 'accounts.read',
  devices: true,
  query: statementPeriod,
  response: statementSchema,
});

export const downloadStatement = endpoint({
  method: 'GET',
  path: '/api/credit-accounts/:id/statement/download',
  summary: 'The statement as an A4 PDF or as CSV',
  access: 'accounts.read',
  query: statementPeriod.extend({ format: oneOf(['pdf', 'csv']).default('pdf') }),
  download: ['application/pdf', 'text/csv'],
});
