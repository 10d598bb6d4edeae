import { z } from 'zod';
import { LEAK_KINDS } from '../../domain/leakage/kinds.ts';
import { CURRENCY_CODES } from '../../domain/money/currency.ts';
import { REPORT_FORMATS } from '../../domain/reports/catalogue.ts';
import { endpoint } from '../endpoint.ts';
import { date, id, line, money, oneOf, paging } from '../fields.ts';
import { salesQuery } from './insight.ts';
import { downloadReport } from './report-catalogue.ts';

/** The `staff_id` of a discount whose order never reached the server. */
export const NOT_KNOWN = '~';

const leakageQuery = salesQuery.pick({ outlet_ids: true, currency: true }).extend({ from: date, to: date });

const figure = z.object({
  count: z.int(),
  amount: money.describe("For reprints, the bills' totals. For cash variance, short and over added together"),
  rate: z
    .number()
    .nullable()
    .describe('Reprints and drawer opens for each 100 bills, cash variance as a percentage of cash, the rest of bills'),
});

const compared = figure.extend({
  peers: z
    .object({ among: z.enum(['role', 'staff']), count: z.int(), median: z.number().describe('Of their rates') })
    .nullable()
    .describe('Null for somebody who handled too little, or has too few to be compared with'),
  stands_out: z.boolean().describe('Worth a look. It is no finding'),
});
export type ComparedView = z.output<typeof compared>;

const cash = z.object({ shifts: z.int().describe('Closed'), taken: money, short: money, over: money });

const leakageSchema = z.object({
  from: date,
  to: date,
  currency: z.enum(CURRENCY_CODES),
  other_currencies: z.array(z.enum(CURRENCY_CODES)),
  totals: z.record(z.enum(LEAK_KINDS), figure).describe('One act can be of two kinds, so these are not to be added'),
  cash,
  people: z.array(
    z.object({
      staff_id: z.string(),
      staff_name: z.string(),
      role_name: z.string().nullable().describe('Null for a channel, such as a delivery app'),
      handled: z.object({ bills: z.int(), amount: money }).describe('Opened or took a payment on, before discounts'),
      cash,
      figures: z.record(z.enum(LEAK_KINDS), compared),
    }),
  ),
});
export type LeakageView = z.output<typeof leakageSchema>;
export type PersonView = LeakageView['people'][number];

export const getLeakage = endpoint({
  method: 'GET',
  path: '/api/analytics/leakage',
  summary: 'Voids after cooking, discounts, lowered bills, reprints, drawer opens and cash variance, by person',
  access: 'reports.read',
  query: leakageQuery,
  response: leakageSchema,
});

const evidenceSchema = z.object({
  id: z.string(),
  kind: z.enum(LEAK_KINDS),
  outlet_id: z.string(),
  business_date: date,
  at: z.string(),
  staff_id: z.string(),
  staff_name: z.string(),
  subject: z.string(),
  currency: z.enum(CURRENCY_CODES),
  amount: money.describe('Below zero for a drawer that was short'),
  reason: z.string(),
  approved_by_name: z.string().nullable(),
  order_id: z.string().nullable(),
  shift_id: z.string().nullable(),
});
export type EvidenceView = z.output<typeof evidenceSchema>;

const evidenceQuery = leakageQuery.extend({
  kind: oneOf(LEAK_KINDS),
  staff_id: id.optional().describe('Default: everybody'),
});

export const listLeakageEvidence = endpoint({
  method: 'GET',
  path: '/api/analytics/leakage/evidence',
  summary: 'Each act behind a figure of the leakage report, latest first',
  access: 'reports.read',
  query: evidenceQuery.extend({ ...paging, cursor: line(400).optional() }),
  response: evidenceSchema,
  list: true,
});

const file = { format: oneOf(REPORT_FORMATS).default('csv') };

export const downloadLeakage = endpoint({
  method: 'GET',
  path: '/api/analytics/leakage/file',
  summary: 'The leakage report as a file',
  access: 'reports.read',
  query: leakageQuery.extend(file),
  download: downloadReport.download,
});

export const EVIDENCE_PER_FILE = 10_000;

export const downloadLeakageEvidence = endpoint({
  method: 'GET',
  path: '/api/analytics/leakage/evidence/file',
  summary: `The acts behind a figure as a file, ${EVIDENCE_PER_FILE} at most`,
  access: 'reports.read',
  query: evidenceQuery.extend(file),
  download: downloadReport.download,
});
