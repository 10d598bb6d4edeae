// The public site imports this, so it stays free of libraries.

export const BILLING_CURRENCIES = ['INR', 'USD'] as const;
export type BillingCurrency = (typeof BILLING_CURRENCIES)[number];

export const CYCLES = ['monthly', 'yearly'] as const;
export type Cycle = (typeof CYCLES)[number];
export const MONTHS_IN = { monthly: 1, yearly: 12 } as const satisfies Record<Cycle, number>;

export const PLAN_IDS = ['per-table', 'per-outlet', 'starter', 'professional', 'enterprise'] as const;
export type PlanId = (typeof PLAN_IDS)[number];
export const DEFAULT_PLAN_ID: PlanId = 'professional';

export const ADD_ON_IDS = [
  'additional-location',
  'advanced-analytics',
  'priority-support',
  'custom-integration',
] as const;
export type AddOnId = (typeof ADD_ON_IDS)[number];

export const RESOURCES = ['tables', 'staff', 'outlets'] as const;
export type Resource = (typeof RESOURCES)[number];
/** A figure for each thing that a plan counts. Staff leaves out one owner. */
export type Counts = Record<Resource, number>;
export const UNLIMITED = -1;

/** Prices include tax, and are for one month of one unit. */
export interface Plan {
  id: PlanId;
  name: string;
  description: string;
  currency: BillingCurrency;
  monthlyPriceMinor: number;
  /** A month's price when twelve are paid for at once. */
  yearlyPriceMinor: number;
  /** What the price is multiplied by. Null for one price for the whole restaurant. */
  priceUnit: 'table' | 'outlet' | null;
  limits: Counts;
  features: readonly string[];
  popular: boolean;
  cta: string;
}

export interface AddOn {
  id: AddOnId;
  name: string;
  description: string;
  currency: BillingCurrency;
  /** The same on a yearly plan. */
  monthlyPriceMinor: number;
  maxQuantity: number;
  /** The plans that it adds something to. */
  planIds: readonly PlanId[];
}

export const NO_LIMITS: Counts = { tables: UNLIMITED, staff: UNLIMITED, outlets: UNLIMITED };
const SELLING = ['A till that keeps selling offline, and a kitchen display', 'Menu import from CSV and Excel'] as const;
const BOOKS = 'Tax invoices, day close and sales reports';
const cta = 'Start Free Trial';

export const PLANS: Readonly<Record<PlanId, Plan>> = {
  'per-table': {
    id: 'per-table',
    name: 'Per Table Plan',
    description: 'For one restaurant that pays only for the tables it has',
    currency: 'INR',
    monthlyPriceMinor: 369_00,
    yearlyPriceMinor: 295_00,
    priceUnit: 'table',
    limits: { ...NO_LIMITS, outlets: 1 },
    features: ['One outlet', 'Unlimited staff and orders', ...SELLING, BOOKS],
    popular: true,
    cta,
  },
  'per-outlet': {
    id: 'per-outlet',
    name: 'Per Outlet Plan',
    description: 'For large dining rooms and chains, at one price for each outlet',
    currency: 'INR',
    monthlyPriceMinor: 2_799_00,
    yearlyPriceMinor: 2_239_00,
    priceUnit: 'outlet',
    limits: NO_LIMITS,
    features: ['Unlimited tables', 'Unlimited staff and orders', 'One menu across your outlets', ...SELLING, BOOKS],
    popular: false,
    cta,
  },
  starter: {
    id: 'starter',
    name: 'Starter',
    description: 'For a small cafe or a counter',
    currency: 'USD',
    monthlyPriceMinor: 49_00,
    yearlyPriceMinor: 39_00,
    priceUnit: null,
    limits: { tables: 5, staff: 5, outlets: 1 },
    features: ['Up to 5 tables', 'Up to 5 staff', 'One outlet', ...SELLING, BOOKS],
    popular: false,
    cta,
  },
  professional: {
    id: 'professional',
    name: 'Professional',
    description: 'For a busy restaurant, or several',
    currency: 'USD',
    monthlyPriceMinor: 99_00,
    yearlyPriceMinor: 79_00,
    priceUnit: null,
    limits: NO_LIMITS,
    features: ['Unlimited tables', 'Unlimited staff', 'Unlimited outlets', 'Everything in Starter'],
    popular: true,
    cta,
  },
  enterprise: {
    id: 'enterprise',
    name: 'Enterprise',
    description: 'For groups that need help at any hour',
    currency: 'USD',
    monthlyPriceMinor: 199_00,
    yearlyPriceMinor: 159_00,
    priceUnit: null,
    limits: NO_LIMITS,
    features: ['Everything in Professional', '24/7 emergency support'],
    popular: false,
    cta: 'Contact Sales',
  },
};

const onRupeePlans = { currency: 'INR', maxQuantity: 1, planIds: ['per-table', 'per-outlet'] } as const;

export const ADD_ONS: Readonly<Record<AddOnId, AddOn>> = {
  'additional-location': {
    ...onRupeePlans,
    id: 'additional-location',
    name: 'Additional Location',
    description: 'One more outlet on the Per Table Plan',
    monthlyPriceMinor: 999_00,
    maxQuantity: 499,
    planIds: ['per-table'],
  },
  'advanced-analytics': {
    ...onRupeePlans,
    id: 'advanced-analytics',
    name: 'Advanced Analytics',
    description: 'Sales forecasts and scheduled reports',
    monthlyPriceMinor: 699_00,
  },
  'priority-support': {
    ...onRupeePlans,
    id: 'priority-support',
    name: 'Priority Support',
    description: 'Your questions are answered first',
    monthlyPriceMinor: 1_299_00,
  },
  'custom-integration': {
    ...onRupeePlans,
    id: 'custom-integration',
    name: 'Custom Integration',
    description: 'We work with you to connect another system',
    monthlyPriceMinor: 3_499_00,
  },
};

export function isPlanId(id: unknown): id is PlanId {
  return PLAN_IDS.some((known) => known === id);
}

/** One price list, cheapest first. */
export function plansIn(currency: BillingCurrency): Plan[] {
  return Object.values(PLANS).filter((plan) => plan.currency === currency);
}

export function addOnsFor(planId: PlanId): AddOn[] {
  return Object.values(ADD_ONS).filter(({ planIds }) => planIds.includes(planId));
}

/** What one unit costs for a whole period. */
export function periodPriceMinor(plan: Plan, cycle: Cycle): number {
  return cycle === 'yearly' ? MONTHS_IN.yearly * plan.yearlyPriceMinor : plan.monthlyPriceMinor;
}

export function yearlySavingMinor(plan: Plan): number {
  return MONTHS_IN.yearly * (plan.monthlyPriceMinor - plan.yearlyPriceMinor);
}
