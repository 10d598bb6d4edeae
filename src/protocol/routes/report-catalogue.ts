import { z } from 'zod';
import { SALES_CHANNELS } from '../../domain/books/channels.ts';
import { SALES_DIMENSIONS } from '../../domain/insight/dimensions.ts';
import { CURRENCY_CODES } from '../../domain/money/currency.ts';
import { FREQUENCIES } from '../../domain/reports/calendar.ts';
import { REPORT_FORMATS, REPORT_IDS, REPORT_LIMITS } from '../../domain/reports/catalogue.ts';
import { EXPENSE_REPEATS } from '../../domain/reports/expenses.ts';
import { VALUE_TYPES } from '../../domain/reports/table.ts';
import { endpoint } from '../endpoint.ts';
import {
  date,
  deleted,
  expecting,
  id,
  money,
  name,
  oneOf,
  paging,
  positiveAmount,
  queryFlag,
  whole,
} from '../fields.ts';
import { salesQuery } from './insight.ts';

const modernDate = date.refine((text) => text >= '1970' && text < '3000', 'Must be between 1970 and 2999');

const reportQuery = salesQuery.omit({ source: true }).extend({
  report: oneOf(REPORT_IDS).default('day'),
  from: modernDate.optional().describe('Default: six days before `to`'),
  to: modernDate.optional().describe('Default: today'),
  compare: queryFlag.optional().describe('With the period before. Default: true'),
});
export type ReportQuery = z.output<typeof reportQuery>;

const cells = z
  .record(z.string(), z.union([z.string(), z.number(), z.null()]))
  .describe('By column. Money is in major units, and null is a figure that does not apply');

const figure = z.object({ label: z.string(), type: z.enum(VALUE_TYPES), value: z.number().nullable() });

const tableSchema = z.object({
  key: z.string(),
  title: z.string(),
  description: z.string(),
  columns: z.array(z.object({ key: z.string(), label: z.string(), type: z.enum(VALUE_TYPES) })),
  measure: z.string().describe('The column that is drawn, and that a column `before` is to be compared with'),
  rows: z.array(
    z.object({
      key: z.string(),
      cells,
      behind: z
        .object({ by: z.enum(SALES_DIMENSIONS), key: z.string().optional() })
        .nullable()
        .describe('For /api/analytics/bills'),
      strong: z.boolean().describe('It adds up rows above it'),
    }),
  ),
  total: cells.nullable(),
});
export type TableView = z.output<typeof tableSchema>;

const reportSchema = z.object({
  report: z.enum(REPORT_IDS),
  title: z.string(),
  from: date,
  to: date,
  before: z.object({ from: date, to: date }).nullable(),
  outlets: z.array(z.string()).describe('Their names'),
  channel: z.enum(SALES_CHANNELS).nullable(),
  currency: z.enum(CURRENCY_CODES),
  other_currencies: z.array(z.enum(CURRENCY_CODES)).describe('Also sold in these, which the figures leave out'),
  imported: z.object({ orders: z.int(), total: money }).describe("The part of these dates' sales from another till"),
  headlines: z.array(figure.extend({ before: z.number().nullable(), lower_is_better: z.boolean() })),
  marks: z.array(figure).describe('Where its chart draws lines'),
  tables: z.array(tableSchema),
  notes: z.array(z.string()).describe('What it leaves out, and how it is worked out'),
});
export type ReportView = z.output<typeof reportSchema>;

export const getReport = endpoint({
  method: 'GET',
  path: '/api/analytics/report',
  summary: `One report of the catalogue, as typed tables, over at most ${REPORT_LIMITS.days} business dates`,
  access: 'reports.read',
  query: reportQuery,
  response: reportSchema,
});

export const downloadReport = endpoint({
  method: 'GET',
  path: '/api/analytics/report/file',
  summary: 'The same report as a file',
  access: 'reports.read',
  query: reportQuery.extend({ format: oneOf(REPORT_FORMATS).default('csv') }),
  download: ['text/csv', 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet', 'application/pdf'],
});

const expenseBody = z.object({
  name,
  amount: positiveAmount.describe("In the outlet's currency. Of a monthly expense, for one month"),
  repeats: oneOf(EXPENSE_REPEATS),
  from: modernDate.describe('Its date, or the first that a monthly one covers'),
  to: modernDate.nullable().default(null).describe('The last date that a monthly one covers'),
});
export type ExpenseBody = z.output<typeof expenseBody>;

const expenseSchema = z.object({
  id: z.string(),
  name: z.string(),
  amount: money,
  currency: z.enum(CURRENCY_CODES),
  repeats: z.enum(EXPENSE_REPEATS),
  from: date,
  to: date.nullable(),
});
export type ExpenseView = z.output<typeof expenseSchema>;

export const listExpenses = endpoint({
  method: 'GET',
  path: '/api/expenses',
  summary: 'Rent and other expenses that were entered for the profit and loss, the last entered first',
  access: 'reports.read',
  query: z.object(paging),
  response: expenseSchema,
  list: true,
});

export const addExpense = endpoint({
  method: 'POST',
  path: '/api/expenses',
  summary: 'Enter an expense, monthly or once',
  access: 'suppliers.pay',
  body: expenseBody,
  response: expenseSchema,
  created: true,
});

export const updateExpense = endpoint({
  method: 'PUT',
  path: '/api/expenses/:id',
  summary: 'Correct an expense, for every date that it covers',
  access: 'suppliers.pay',
  body: expenseBody,
  response: expenseSchema,
});

export const removeExpense = endpoint({
  method: 'DELETE',
  path: '/api/expenses/:id',
  summary: 'Remove an expense from every date that it covers',
  access: 'suppliers.pay',
  response: deleted,
});

const scheduleBody = z.object({
  report: oneOf(REPORT_IDS),
  channel: oneOf(SALES_CHANNELS).nullable().default(null),
  frequency: oneOf(FREQUENCIES).describe('Yesterday, last week on a Monday, or last month on the 1st'),
  hour: whole(0, 23).default(8).describe("On the outlet's clock, and never before the business date has ended"),
  format: oneOf(REPORT_FORMATS).default('pdf'),
  staff_ids: z
    .array(id, expecting('a list'))
    .min(1, 'Choose somebody')
    .max(REPORT_LIMITS.recipients, `At most ${REPORT_LIMITS.recipients} people`),
});
export type ScheduleBody = z.output<typeof scheduleBody>;

const person = z.object({ id: z.string(), name: z.string() });

const scheduleSchema = z.object({
  id: z.string(),
  report: z.enum(REPORT_IDS),
  channel: z.enum(SALES_CHANNELS).nullable(),
  frequency: z.enum(FREQUENCIES),
  hour: z.int(),
  format: z.enum(REPORT_FORMATS),
  recipients: z.array(person).describe('Those who were chosen and may still read it'),
  next_on: date,
  last_sent_at: z.string().nullable(),
});
export type ScheduleView = z.output<typeof scheduleSchema>;

export const getReportSchedules = endpoint({
  method: 'GET',
  path: '/api/report-schedules',
  summary: "This outlet's mailed reports, and the staff who may be sent one",
  access: 'reports.read',
  response: z.object({
    schedules: z.array(scheduleSchema),
    people: z.array(person),
    in_plan: z.boolean().describe('Otherwise none is sent'),
  }),
});

export const addReportSchedule = endpoint({
  method: 'POST',
  path: '/api/report-schedules',
  summary: 'Mail a report of this outlet every day, week or month. The plan must include advanced analytics',
  access: 'reports.read',
  body: scheduleBody,
  response: scheduleSchema,
  created: true,
});

export const updateReportSchedule = endpoint({
  method: 'PUT',
  path: '/api/report-schedules/:id',
  summary: 'Change a mailed report',
  access: 'reports.read',
  body: scheduleBody,
  response: scheduleSchema,
});

export const removeReportSchedule = endpoint({
  method: 'DELETE',
  path: '/api/report-schedules/:id',
  summary: 'Stop mailing a report',
  access: 'reports.read',
  response: deleted,
});
