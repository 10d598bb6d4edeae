import { z } from 'zod';
import { BILLING_MODES, INVOICE_STATUSES } from '../../domain/billing/invoice.ts';
import { ADD_ON_IDS, BILLING_CURRENCIES, CYCLES, PLAN_IDS } from '../../domain/billing/plans.ts';
import { SUBSCRIPTION_STATUSES } from '../../domain/billing/status.ts';
import { CURRENCY_CODES } from '../../domain/money/currency.ts';
import { endpoint } from '../endpoint.ts';
import { amount, date, expecting, flag, line, money, oneOf, paging, whole } from '../fields.ts';

const MAX_QUANTITY = 10_000;

const currency = z.enum(BILLING_CURRENCIES);
const limit = z.int().describe('-1 for unlimited');
const limits = z.object({ tables: limit, staff: limit, outlets: limit, orders: limit });

const addOnSchema = z.object({
  id: z.enum(ADD_ON_IDS),
  name: z.string(),
  description: z.string(),
  currency,
  monthlyPrice: money,
  maxQuantity: z.int(),
  available: z.boolean().describe('Always true: every add-on that is listed can be bought'),
});
export type AddOnView = z.output<typeof addOnSchema>;

const planSchema = z.object({
  id: z.enum(PLAN_IDS),
  name: z.string(),
  description: z.string(),
  currency,
  monthlyPrice: money.describe('For a month of one unit, tax included'),
  yearlyPrice: money.describe('For a month of one unit, when twelve are paid for at once'),
  priceUnit: z.enum(['table', 'outlet']).nullable(),
  features: z.array(z.string()),
  popular: z.boolean(),
  cta: z.string(),
  limits,
  addOns: z.array(addOnSchema).describe('Those that go with this plan'),
  trialDays: z.int(),
  payable: z.boolean().describe('False when this server has no gateway for the currency'),
});
export type PlanView = z.output<typeof planSchema>;

const termsSchema = z.object({
  planId: z.enum(PLAN_IDS),
  planName: z.string(),
  cycle: z.enum(CYCLES),
  currency,
  quantity: z.int().describe('The tables or outlets paid for; 1 on a plan with one price'),
  addOns: z.array(
    z.object({
      id: z.enum(ADD_ON_IDS),
      name: z.string(),
      quantity: z.int(),
      price: money.describe('For a whole period'),
    }),
  ),
  price: money.describe('For a whole period, with add-ons and tax, before any discount'),
});
export type TermsView = z.output<typeof termsSchema>;

const lineSchema = z.object({
  description: z.string(),
  quantity: z.int(),
  amount: money.describe('For the whole quantity, tax included; negative for a discount or a credit'),
});
export type BillingLineView = z.output<typeof lineSchema>;

const nextInvoice = z
  .object({ date: z.string(), currency, amount: money, lines: z.array(lineSchema) })
  .nullable()
  .describe('As things stand. Null when there will be none before the subscription ends');

const standingFields = {
  status: z.enum(SUBSCRIPTION_STATUSES),
  currentPeriodEnd: z.string(),
  daysLeft: z.int().describe('Of the trial or the period, a part of a day counting as one'),
  cancelAtPeriodEnd: z.boolean(),
  graceEndsAt: z.string().nullable().describe('Set while past due, cancelled or expired'),
  restricted: z.boolean().describe('The grace has run out: no new tables, staff or outlets'),
};

export const subscriptionSchema = z.object({
  id: z.string(),
  ...termsSchema.shape,
  ...standingFields,
  currentPeriodStart: z.string(),
  periodDays: z.int(),
  mode: z.enum(BILLING_MODES),
  scheduledChange: termsSchema
    .extend({ effectiveAt: z.string() })
    .nullable()
    .describe('A move to the other price list. Choosing the present plan again calls it off'),
  promo: z
    .object({
      code: z.string(),
      description: z.string(),
      monthsLeft: z.int().nullable().describe('Null for ever'),
    })
    .nullable(),
  credit: money.describe('Comes off the next invoices'),
  unpaid: z
    .object({
      amount: money,
      currency,
      pending: z.boolean().describe('A gateway has yet to say how a charge ended'),
      failure: z.string().nullable(),
      nextAttemptAt: z.string().nullable(),
    })
    .nullable(),
  nextInvoice,
  hasPaymentMethod: z.boolean().describe("One that can pay in this plan's currency"),
  entitlements: z.object({ advancedAnalytics: z.boolean(), prioritySupport: z.boolean() }),
  createdAt: z.string(),
});
export type SubscriptionView = z.output<typeof subscriptionSchema>;

const standingSchema = z.object({ planId: z.enum(PLAN_IDS), planName: z.string(), ...standingFields });
export type StandingView = z.output<typeof standingSchema>;

const previewSchema = z.object({
  ...termsSchema.shape,
  effective: z.enum(['now', 'period_end']),
  effectiveAt: z.string(),
  status: z.enum(SUBSCRIPTION_STATUSES).describe('Afterwards, if any payment succeeds'),
  currentPeriodEnd: z.string().describe('Afterwards'),
  lines: z.array(lineSchema).describe('Of the invoice that the change issues at once; empty if it issues none'),
  amountDue: money.describe("That invoice's total"),
  credit: money.describe('The credit held afterwards'),
  addedToNextInvoice: money.describe('For `extraTables` or `extraOutlets`, until the end of this period'),
  nextInvoice,
  needsPaymentMethod: z.boolean().describe('The change is refused until one is added'),
  notes: z.array(z.string()).describe('Anything else that the owner should know first'),
});
export type PreviewView = z.output<typeof previewSchema>;

export const billingInvoiceSchema = z.object({
  id: z.string(),
  number: z.string(),
  mode: z.enum(BILLING_MODES),
  date: z.string().describe('In India, as printed'),
  issuedAt: z.string(),
  description: z.string(),
  periodStart: z.string(),
  periodEnd: z.string(),
  currency,
  amount: money,
  taxable: money,
  taxes: z.array(z.object({ name: z.string(), rate: z.number(), amount: money })),
  lines: z.array(lineSchema),
  status: z.enum(INVOICE_STATUSES),
  paidAt: z.string().nullable(),
  paidWith: z.string().nullable(),
  failure: z.string().nullable(),
  nextAttemptAt: z.string().nullable(),
});
export type BillingInvoiceView = z.output<typeof billingInvoiceSchema>;

const usageSchema = z.object({
  currentPeriod: z.object({
    tables: z.int(),
    staff: z.int().describe('Less one owner'),
    outlets: z.int(),
    orders: z.int().describe("This calendar month at the caller's outlets, less those cancelled"),
    revenue: money.describe("This calendar month at the caller's outlets, less refunds"),
  }),
  limits,
  revenueCurrency: z.enum(CURRENCY_CODES).describe("This outlet's. Sales in any other are left out"),
});
export type UsageView = z.output<typeof usageSchema>;

const addOnQuantity = whole(1, MAX_QUANTITY).default(1);

const choice = z.object({
  planId: oneOf(PLAN_IDS).optional(),
  cycle: oneOf(CYCLES).optional(),
  quantity: whole(1, MAX_QUANTITY).optional().describe('To pay for more tables or outlets than are in use yet'),
  addOns: z
    .array(z.object({ id: oneOf(ADD_ON_IDS), quantity: addOnQuantity }, expecting('an add-on')), expecting('a list'))
    .max(ADD_ON_IDS.length, `At most ${ADD_ON_IDS.length} add-ons`)
    .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'Name each add-on once')
    .optional()
    .describe('All that are wanted. Left out, those that go with the plan are kept'),
  endTrial: flag.optional().describe('Start paying today'),
});

const confirmed = {
  amountDue: amount.optional().describe('From the preview. If the change would now cost anything else, it is refused'),
};

export const listPlans = endpoint({
  method: 'GET',
  path: '/api/subscriptions/plans',
  summary: 'Both price lists',
  access: 'public',
  hosted: true,
  response: z.array(planSchema),
});

export const getSubscription = endpoint({
  method: 'GET',
  path: '/api/subscriptions/current',
  summary: "The restaurant's subscription; 404 when it has none",
  access: 'billing.read',
  hosted: true,
  response: subscriptionSchema,
});

export const getStanding = endpoint({
  method: 'GET',
  path: '/api/subscriptions/standing',
  summary: 'How the subscription stands, with no amounts; null when there is none',
  access: 'user',
  hosted: true,
  response: standingSchema.nullable(),
});

export const getUsage = endpoint({
  method: 'GET',
  path: '/api/subscriptions/usage',
  summary: "What is in use, against the plan's limits",
  access: 'billing.read',
  hosted: true,
  response: usageSchema,
});

export const previewChange = endpoint({
  method: 'POST',
  path: '/api/subscriptions/preview-change',
  summary: 'What a change of plan, or adding tables or outlets, would do and cost',
  access: 'billing.read',
  hosted: true,
  body: choice.extend({
    extraTables: whole(0, MAX_QUANTITY).optional(),
    extraOutlets: whole(0, MAX_QUANTITY).optional(),
  }),
  response: previewSchema,
});

const managed = { access: 'billing.manage', hosted: true, response: subscriptionSchema } as const;

export const createSubscription = endpoint({
  ...managed,
  method: 'POST',
  path: '/api/subscriptions',
  summary: 'Subscribe: start a first trial, choose the plan of one under way, or start again after the end',
  body: choice.extend({ planId: oneOf(PLAN_IDS), ...confirmed }),
  created: true,
});

export const updateSubscription = endpoint({
  ...managed,
  method: 'PUT',
  path: '/api/subscriptions/:id',
  summary: 'Change the plan, cycle, quantity or add-ons. A subscription that has ended starts again',
  body: choice.extend(confirmed),
});

export const cancelSubscription = endpoint({
  ...managed,
  method: 'POST',
  path: '/api/subscriptions/:id/cancel',
  summary: "Cancel at the period's end, or now with credit for the unused days",
  body: z.object({ cancel_at_cycle_end: flag.default(true) }),
});

export const reactivateSubscription = endpoint({
  ...managed,
  method: 'POST',
  path: '/api/subscriptions/:id/reactivate',
  summary: 'Call off a cancellation, or start again after the end',
  body: z.object(confirmed),
});

export const setAddOn = endpoint({
  ...managed,
  method: 'PUT',
  path: '/api/subscriptions/:id/add-ons/:addOnId',
  summary: 'Turn an add-on on, or change how many of it there are',
  body: z.object({ quantity: addOnQuantity, ...confirmed }),
});

export const removeAddOn = endpoint({
  ...managed,
  method: 'DELETE',
  path: '/api/subscriptions/:id/add-ons/:addOnId',
  summary: 'Turn an add-on off, with credit for the unused days',
});

export const payNow = endpoint({
  ...managed,
  method: 'POST',
  path: '/api/subscriptions/:id/pay',
  summary: 'Charge what is unpaid to the default payment method; 402 when that fails',
});

export const applyPromoCode = endpoint({
  ...managed,
  method: 'POST',
  path: '/api/subscriptions/promo-code',
  summary: 'Take a discount from the next period on',
  body: z.object({ code: line(100).min(1, 'Required').toUpperCase() }),
});

export const listBillingHistory = endpoint({
  method: 'GET',
  path: '/api/billing/history',
  summary: 'Invoices, newest first',
  access: 'billing.read',
  hosted: true,
  query: z.object({
    ...paging,
    status: oneOf(INVOICE_STATUSES).optional(),
    from: date.optional(),
    to: date.optional(),
  }),
  response: billingInvoiceSchema,
  list: true,
});
