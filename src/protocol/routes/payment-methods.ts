import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import { deleted, expecting, flag, line, name, oneOf, paging, whole } from '../fields.ts';

export const MAX_PAYMENT_METHODS = 20;
/** This year and the nine after it. */
export const EXPIRY_YEARS = 10;
const SHORTEST_CARD_NUMBER = 12;
const MAX_WEBHOOK_BYTES = 1024 * 1024;

const GATEWAYS = ['test', 'stripe', 'razorpay'] as const;
const PROVIDERS = ['stripe', 'razorpay'] as const;

const cardNumber = z
  .string(expecting('text'))
  .overwrite((typed) => typed.replace(/[\s-]/g, ''))
  .min(1, 'Required')
  .regex(/^\d{12,19}$/, 'A card number has 12 to 19 digits');

const cvv = z
  .string(expecting('text'))
  .trim()
  .min(1, 'Required')
  .regex(/^\d{3,4}$/, 'A CVV has 3 or 4 digits');

// The name is stored, so a number typed into the wrong box must not pass for one.
const holderName = name.refine(
  (typed) => typed.replace(/\D/g, '').length < SHORTEST_CARD_NUMBER,
  'Enter the name on the card, not its number',
);

/** A card as it is typed, which only test mode takes. */
export const typedCard = z.object({
  cardNumber,
  expiryMonth: whole(1, 12),
  expiryYear: z.int(expecting('a whole number')),
  cvv,
  holderName,
});
export type TypedCard = z.output<typeof typedCard>;

const newMethod = typedCard.partial().extend({
  type: oneOf(['card', 'credit_card', 'debit_card']).optional(),
  gateway: oneOf(PROVIDERS).optional().describe('Needed when both are configured'),
  token: line(100).optional().describe("Stripe's SetupIntent id, or Razorpay's payment id"),
  orderId: line(100).optional().describe("From Razorpay's Checkout"),
  signature: line(200).optional().describe("From Razorpay's Checkout"),
  isDefault: flag.optional().describe('The first method is the default whatever this says'),
});
export type NewPaymentMethod = z.output<typeof newMethod>;

const unchangeable = z.never('To change the card itself, add a new payment method').optional();

const methodChange = typedCard
  .partial()
  .extend({ cardNumber: unchangeable, cvv: unchangeable, isDefault: flag.optional() });
export type PaymentMethodChange = z.output<typeof methodChange>;

const methodSchema = z.object({
  id: z.string(),
  type: z.literal('card'),
  brand: z.string(),
  last4: z.string(),
  expiryMonth: z.int().nullable().describe('Null where the gateway does not tell'),
  expiryYear: z.int().nullable(),
  holderName: z.string(),
  isDefault: z.boolean().describe('Each gateway that has methods has one default'),
  isExpired: z.boolean(),
  gateway: z.enum(GATEWAYS),
  createdAt: z.string(),
});
export type PaymentMethod = z.output<typeof methodSchema>;

const gatewaySchema = z.object({
  name: z.enum(GATEWAYS),
  currencies: z.array(z.enum(['INR', 'USD'])),
  testMode: z.boolean().describe("No money moves: Pangat's own test mode, or a gateway's test keys"),
});
export type GatewayView = z.output<typeof gatewaySchema>;

const setupSchema = z.discriminatedUnion('gateway', [
  z.object({ gateway: z.literal('stripe'), publishableKey: z.string(), clientSecret: z.string() }),
  z.object({
    gateway: z.literal('razorpay'),
    keyId: z.string(),
    orderId: z.string(),
    customerId: z.string(),
    email: z.string(),
    phone: z.string(),
  }),
]);
export type CardSetup = z.output<typeof setupSchema>;

export const listPaymentMethods = endpoint({
  method: 'GET',
  path: '/api/payment-methods',
  summary: 'The cards that can pay for the subscription, oldest first',
  access: 'billing.read',
  hosted: true,
  query: z.object(paging),
  response: methodSchema,
  list: true,
});

export const listGateways = endpoint({
  method: 'GET',
  path: '/api/payment-methods/gateways',
  summary: 'Which gateway takes each currency for this restaurant',
  access: 'billing.read',
  hosted: true,
  response: z.array(gatewaySchema),
});

export const beginCardSetup = endpoint({
  method: 'POST',
  path: '/api/payment-methods/setups',
  summary: "Get what a gateway's own fields need to collect a card",
  access: 'billing.manage',
  hosted: true,
  body: z.object({ gateway: oneOf(PROVIDERS) }),
  response: setupSchema,
  created: true,
});

export const addPaymentMethod = endpoint({
  method: 'POST',
  path: '/api/payment-methods',
  summary: "Save a card: in test mode a published test card's five fields, otherwise a gateway's token",
  access: 'billing.manage',
  hosted: true,
  body: newMethod,
  response: methodSchema,
  created: true,
});

export const updatePaymentMethod = endpoint({
  method: 'PUT',
  path: '/api/payment-methods/:id',
  summary: "Change a card's expiry or holder, or make it the default",
  access: 'billing.manage',
  hosted: true,
  body: methodChange,
  response: methodSchema,
});

export const setDefaultPaymentMethod = endpoint({
  method: 'POST',
  path: '/api/payment-methods/:id/default',
  summary: 'Pay with this card from now on, and try anything unpaid with it',
  access: 'billing.manage',
  hosted: true,
  response: methodSchema,
});

export const removePaymentMethod = endpoint({
  method: 'DELETE',
  path: '/api/payment-methods/:id',
  summary: 'Remove a card, here and at its gateway. If it was the default, another takes its place',
  access: 'billing.manage',
  hosted: true,
  response: deleted,
});

const webhook = {
  method: 'POST',
  access: 'public',
  hosted: true,
  upload: { maxBytes: MAX_WEBHOOK_BYTES },
  response: z.object({ received: z.literal(true) }),
} as const;

export const stripeWebhook = endpoint({
  ...webhook,
  path: '/api/webhooks/stripe',
  summary: 'An event from Stripe, signed in Stripe-Signature',
});

export const razorpayWebhook = endpoint({
  ...webhook,
  path: '/api/webhooks/razorpay',
  summary: 'An event from Razorpay, signed in X-Razorpay-Signature',
});
