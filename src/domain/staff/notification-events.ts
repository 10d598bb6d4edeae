import { MINUTE_MS } from '../durations.ts';
import type { NotificationType } from './notifications.ts';
import { can, type Permission, type Rights } from './permissions.ts';

export const CHANNELS = ['email', 'sms', 'push'] as const;
export type Channel = (typeof CHANNELS)[number];

/** Only what a person has changed, so that the rest follows their role. */
export type Choices = Partial<Record<NotificationType, Partial<Record<Channel, boolean>>>>;

interface EventRules {
  /** What a text calls it. India's carriers take at most 30 characters in a variable. */
  words: string;
  /** Whose settings list it. Who is told of each one is up to its notice. */
  seenWith: Permission | null;
  /** The channels that start on: for everybody, or for those who hold a permission. SMS costs money, so it never does. */
  startsOn: Partial<Record<Exclude<Channel, 'sms'>, Permission | true>>;
  pushOnly?: true;
  /** The restaurant's switch that silences it. */
  governedBy?: 'billingAlerts' | 'usageAlerts' | 'securityAlerts';
  /** A self-hosted server never sends it. */
  hosted?: true;
  /** It is part of service: it comes often, should wake a phone, and is not worth sending after this long. */
  freshForMs?: number;
}

export const FOOD_FRESH_MS = 5 * MINUTE_MS;

const OWNERS = 'billing.manage';
const MANAGERS = 'day.close';

export const EVENTS: Record<NotificationType, EventRules> = {
  reservation: { words: 'news of a booking', seenWith: 'reservations.manage', startsOn: { push: MANAGERS } },
  food_ready: {
    words: 'food is ready',
    seenWith: 'orders.take',
    startsOn: { push: true },
    pushOnly: true,
    freshForMs: FOOD_FRESH_MS,
  },
  online_order: {
    words: 'a new online order',
    seenWith: 'orders.take',
    startsOn: { push: true },
    freshForMs: 30 * MINUTE_MS,
  },
  feedback: { words: 'a guest gave a low rating', seenWith: 'settings.manage', startsOn: { push: true } },
  delivery: {
    words: 'an order was not delivered',
    seenWith: 'deliveries.dispatch',
    startsOn: { push: true },
    freshForMs: 30 * MINUTE_MS,
  },
  sold_out: { words: 'a dish is sold out', seenWith: 'menu.sold_out', startsOn: {} },
  low_stock: { words: 'a dish is running low', seenWith: 'menu.sold_out', startsOn: { push: MANAGERS } },
  ingredient_low: { words: 'an ingredient is running low', seenWith: 'stock.read', startsOn: { push: 'stock.manage' } },
  stock_expiry: { words: 'stock is about to expire', seenWith: 'stock.read', startsOn: { push: 'stock.manage' } },
  price_rise: { words: 'a supplier raised a price', seenWith: 'purchasing.manage', startsOn: { push: true } },
  transfer: { words: 'news of a stock transfer', seenWith: 'stock.record', startsOn: { push: true } },
  refund: { words: 'a refund was given', seenWith: 'reports.read', startsOn: { push: OWNERS } },
  review: { words: 'a sale needs review', seenWith: 'review.resolve', startsOn: { push: true } },
  cash_variance: { words: 'a cash drawer is out', seenWith: MANAGERS, startsOn: { email: OWNERS, push: true } },
  day_close: { words: 'the day is closed', seenWith: 'reports.read', startsOn: { email: OWNERS, push: OWNERS } },
  leave: { words: 'news of leave', seenWith: 'time.clock', startsOn: { push: true } },
  document_expiry: { words: 'a staff document is expiring', seenWith: 'staff.manage', startsOn: { email: true } },
  sign_in: {
    words: 'a new sign-in to your account',
    seenWith: null,
    startsOn: { email: true, push: true },
    governedBy: 'securityAlerts',
  },
  webhook: { words: 'a webhook is failing', seenWith: 'integrations.manage', startsOn: { email: true } },
  billing: {
    words: 'news of the subscription',
    seenWith: 'billing.read',
    startsOn: { email: OWNERS, push: OWNERS },
    governedBy: 'billingAlerts',
    hosted: true,
  },
  usage: {
    words: 'use is near a limit',
    seenWith: 'billing.read',
    startsOn: { push: OWNERS },
    governedBy: 'usageAlerts',
    hosted: true,
  },
  // The chat mails its own replies.
  support: { words: 'support replied', seenWith: null, startsOn: { push: true }, pushOnly: true, hosted: true },
};

export function channelsOf(type: NotificationType): readonly Channel[] {
  return EVENTS[type].pushOnly ? ['push'] : CHANNELS;
}

export function wants(rights: Rights, choices: Choices, type: NotificationType, channel: Channel): boolean {
  if (!channelsOf(type).includes(channel)) return false;
  const holders = channel === 'sms' ? undefined : EVENTS[type].startsOn[channel];
  return choices[type]?.[channel] ?? (holders === true || (holders !== undefined && can(rights, holders)));
}

/** Those that can happen on this server and reach somebody with these rights. */
export function eventsFor(rights: Rights, isHosted: boolean): NotificationType[] {
  return (Object.keys(EVENTS) as NotificationType[]).filter((type) => {
    const { seenWith, hosted } = EVENTS[type];
    return (isHosted || !hosted) && (seenWith === null || can(rights, seenWith));
  });
}
