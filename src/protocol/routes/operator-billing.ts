import { z } from 'zod';
import { BILLING_CURRENCIES, CYCLES, PLAN_IDS } from '../../domain/billing/plans.ts';
import { SUBSCRIPTION_STATUSES } from '../../domain/billing/status.ts';
import { endpoint } from '../endpoint.ts';
import { expecting, line, money, oneOf, paging, percent, positiveAmount, whole } from '../fields.ts';
import { billingInvoiceSchema, subscriptionSchema } from './subscriptions.ts';

const operators = { access: 'operator', hosted: true } as const;

const summarySchema = z.object({
  id: z.string(),
  restaurantId: z.string(),
  restaurantName: z.string(),
  planId: z.enum(PLAN_IDS),
  planName: z.string(),
  cycle: z.enum(CYCLES),
  currency: z.enum(BILLING_CURRENCIES),
  price: money.describe('For a whole period, with add-ons and tax, before any discount'),
  status: z.enum(SUBSCRIPTION_STATUSES),
  currentPeriodEnd: z.string(),
  cancelAtPeriodEnd: z.boolean(),
  restricted: z.boolean(),
  createdAt: z.string(),
});
export type SubscriptionSummary = z.output<typeof summarySchema>;

const promoCodeSchema = z.object({
  id: z.string(),
  code: z.string(),
  description: z.string().describe('Such as "20% off for 3 months"'),
  percentOff: z.number().nullable(),
  amountOff: money.nullable(),
  currency: z.enum(BILLING_CURRENCIES).nullable(),
  durationMonths: z.int().nullable(),
  expiresAt: z.string().nullable(),
  maxRedemptions: z.int().nullable(),
  redemptions: z.int(),
  status: z.enum(['active', 'disabled', 'expired', 'used_up']),
  createdAt: z.string(),
});
export type PromoCodeView = z.output<typeof promoCodeSchema>;

export const listSubscriptions = endpoint({
  ...operators,
  method: 'GET',
  path: '/api/operator/subscriptions',
  summary: 'Subscriptions of every restaurant but the demos, newest first',
  query: z.object({ ...paging, status: oneOf(SUBSCRIPTION_STATUSES).optional(), planId: oneOf(PLAN_IDS).optional() }),
  response: summarySchema,
  list: true,
});

export const getRestaurantSubscription = endpoint({
  ...operators,
  method: 'GET',
  path: '/api/operator/restaurants/:id/subscription',
  summary: "One restaurant's subscription; null when it has none",
  response: subscriptionSchema.nullable(),
});

export const listRestaurantInvoices = endpoint({
  ...operators,
  method: 'GET',
  path: '/api/operator/restaurants/:id/invoices',
  summary: 'Invoices to one restaurant, newest first',
  query: z.object(paging),
  response: billingInvoiceSchema,
  list: true,
});

export const extendTrial = endpoint({
  ...operators,
  method: 'POST',
  path: '/api/operator/restaurants/:id/extend-trial',
  summary: 'Add days to a trial, or give a new one to a restaurant that is not being billed',
  body: z.object({ days: whole(1, 365) }),
  response: subscriptionSchema,
});

export const listPromoCodes = endpoint({
  ...operators,
  method: 'GET',
  path: '/api/operator/promo-codes',
  summary: 'Promo codes, newest first',
  query: z.object(paging),
  response: promoCodeSchema,
  list: true,
});

export const createPromoCode = endpoint({
  ...operators,
  method: 'POST',
  path: '/api/operator/promo-codes',
  summary: 'Make a promo code, with either `percentOff`, or `amountOff` and `currency`',
  body: z.object({
    code: line(40)
      .toUpperCase()
      .regex(/^[A-Z0-9_-]{3,}$/, 'A code is 3 to 40 letters, digits, hyphens or underscores'),
    percentOff: percent.refine((ppm) => ppm > 0, 'Must be above zero').nullish(),
    amountOff: positiveAmount.nullish().describe('Off each month'),
    currency: oneOf(BILLING_CURRENCIES).nullish(),
    durationMonths: whole(1, 120).nullable().default(1).describe('How many months it discounts. Null for ever'),
    expiresAt: z.iso
      .datetime({ offset: true, ...expecting('an instant such as 2027-03-31T23:59:59+05:30') })
      .nullish()
      .describe('It cannot be redeemed from then on'),
    maxRedemptions: whole(1, 1_000_000).nullish(),
  }),
  response: promoCodeSchema,
  created: true,
});

export const disablePromoCode = endpoint({
  ...operators,
  method: 'POST',
  path: '/api/operator/promo-codes/:id/disable',
  summary: 'Stop a code from being redeemed. Those who have it keep their discount',
  response: promoCodeSchema,
});
