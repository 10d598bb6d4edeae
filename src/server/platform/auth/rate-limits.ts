import { sql } from 'kysely';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../domain/durations.ts';
import { NO_TENANT } from '../database/database.ts';
import type { Scope } from '../database/scope.ts';
import { tooFast } from '../http/refusal.ts';
import { sha256 } from '../ids.ts';
import type { Services } from '../services.ts';

const LIMITS = {
  signInByAccountAndAddress: { max: 10, windowMs: 15 * MINUTE_MS, what: 'failed sign-ins' },
  // Higher, so that a stranger at one address cannot lock an owner out.
  signInByAccount: { max: 100, windowMs: 15 * MINUTE_MS, what: 'failed sign-ins' },
  signInByAddress: { max: 100, windowMs: 15 * MINUTE_MS, what: 'failed sign-ins' },
  currentPassword: { max: 10, windowMs: 15 * MINUTE_MS, what: 'wrong passwords' },
  // Only somebody with the right password gets this far, so a stranger cannot use these up.
  code: { max: 5, windowMs: 15 * MINUTE_MS, what: 'wrong codes' },
  codeByDay: { max: 30, windowMs: DAY_MS, what: 'wrong codes' },
  register: { max: 100, windowMs: HOUR_MS, what: 'sign-ups' },
  invitation: { max: 200, windowMs: HOUR_MS, what: 'invitations' },
  demo: { max: 10, windowMs: HOUR_MS, what: 'demo restaurants' },
  pin: { max: 5, windowMs: 15 * MINUTE_MS, what: 'PIN attempts' },
  // Five a quarter hour would otherwise find a four-digit PIN within days.
  pinByDay: { max: 30, windowMs: DAY_MS, what: 'PIN attempts' },
  // For the whole restaurant, since whoever sets PINs can also make accounts to set them from.
  staffPin: { max: 100, windowMs: DAY_MS, what: 'new PINs' },
  enrol: { max: 100, windowMs: HOUR_MS, what: 'new devices' },
  import: { max: 300, windowMs: 15 * MINUTE_MS, what: 'imports' },
  contact: { max: 5, windowMs: 15 * MINUTE_MS, what: 'messages' },
  newsletter: { max: 20, windowMs: HOUR_MS, what: 'subscription requests' },
  // By the address that is written to, so that nobody's inbox can be flooded through us.
  mailTo: { max: 5, windowMs: HOUR_MS, what: 'emails' },
  passwordReset: { max: 30, windowMs: HOUR_MS, what: 'password resets' },
  chat: { max: 60, windowMs: 15 * MINUTE_MS, what: 'chat messages' },
  newChat: { max: 20, windowMs: HOUR_MS, what: 'new chats' },
  promoCode: { max: 20, windowMs: HOUR_MS, what: 'promo codes' },
  paymentMethod: { max: 30, windowMs: HOUR_MS, what: 'new payment methods' },
  planChange: { max: 120, windowMs: HOUR_MS, what: 'changes to the subscription' },
  payNow: { max: 20, windowMs: HOUR_MS, what: 'payment attempts' },
  billingDocument: { max: 120, windowMs: 15 * MINUTE_MS, what: 'downloads' },
  bookingLookup: { max: 600, windowMs: 15 * MINUTE_MS, what: 'searches for a table' },
  booking: { max: 20, windowMs: HOUR_MS, what: 'bookings' },
  // So that one stranger cannot fill a restaurant's book.
  bookingAtOutlet: { max: 20, windowMs: DAY_MS, what: 'bookings' },
  // A whole dining room may be behind one address. The first two count batches of READS_IN_BATCH calls.
  guestPolling: { max: 2_000, windowMs: 15 * MINUTE_MS, what: 'requests' },
  guestBrowsing: { max: 400, windowMs: 15 * MINUTE_MS, what: 'requests' },
  guestAct: { max: 1_500, windowMs: 15 * MINUTE_MS, what: 'requests' },
  guestCoupon: { max: 60, windowMs: 15 * MINUTE_MS, what: 'coupon codes' },
  guestOrder: { max: 60, windowMs: HOUR_MS, what: 'orders' },
  // By a table's code or an order's token, from however many addresses.
  tableRound: { max: 120, windowMs: HOUR_MS, what: 'orders from this table' },
  tableCall: { max: 30, windowMs: HOUR_MS, what: 'calls from this table' },
  guestPayment: { max: 60, windowMs: HOUR_MS, what: 'payment attempts' },
  guestInvoice: { max: 20, windowMs: HOUR_MS, what: 'links to this invoice' },
  smsTo: { max: 5, windowMs: HOUR_MS, what: 'text messages' },
  sendBill: { max: 600, windowMs: HOUR_MS, what: 'bills sent' },
  giftCardCode: { max: 30, windowMs: 15 * MINUTE_MS, what: 'wrong gift card codes' },
  unsubscribe: { max: 600, windowMs: 15 * MINUTE_MS, what: 'requests' },
  customerExport: { max: 30, windowMs: HOUR_MS, what: 'exports' },
  tableCards: { max: 120, windowMs: 15 * MINUTE_MS, what: 'downloads' },
  gatewayKeys: { max: 30, windowMs: HOUR_MS, what: 'tries at gateway keys' },
  // By restaurant and address, so that a stranger cannot use up the gateway's.
  gatewayWebhook: { max: 6_000, windowMs: 15 * MINUTE_MS, what: 'events' },
  // By address alone, since a stranger can name a new restaurant each time.
  forgedGatewayWebhook: { max: 6_000, windowMs: 15 * MINUTE_MS, what: 'events that could not be verified' },
  platformHook: { max: 3_000, windowMs: MINUTE_MS, what: 'webhooks' },
  forgedPlatformHook: { max: 120, windowMs: MINUTE_MS, what: 'webhooks that could not be verified' },
  trialOrder: { max: 120, windowMs: HOUR_MS, what: 'test orders' },
  auditExport: { max: 30, windowMs: HOUR_MS, what: 'exports' },
  wholeExport: { max: 10, windowMs: HOUR_MS, what: 'exports' },
  exportDownload: { max: 100, windowMs: HOUR_MS, what: 'downloads' },
  webhookSend: { max: 120, windowMs: HOUR_MS, what: 'test events and resends' },
  testPrint: { max: 120, windowMs: HOUR_MS, what: 'test prints' },
  purchaseOrderMail: { max: 200, windowMs: DAY_MS, what: 'purchase orders by email' },
  purchaseOrderMailTo: { max: 20, windowMs: HOUR_MS, what: 'emails to this supplier' },
  purchasingDocument: { max: 120, windowMs: 15 * MINUTE_MS, what: 'downloads' },
  reportFile: { max: 120, windowMs: 15 * MINUTE_MS, what: 'downloads' },
} as const;

type Subjects = Partial<Record<keyof typeof LIMITS, string>>;

async function count(
  scope: Scope,
  key: string,
  windowMs: number,
  nowMs: number,
): Promise<{ count: number; resets_at_ms: number }> {
  const lapsed = sql`rate_limits.resets_at_ms <= ${nowMs}`;
  return scope.shared
    .insertInto('rate_limits')
    .values({ key, count: 1, resets_at_ms: nowMs + windowMs })
    .onConflict((existing) =>
      existing.column('key').doUpdateSet({
        count: sql`case when ${lapsed} then 1 else rate_limits.count + 1 end`,
        resets_at_ms: sql`case when ${lapsed} then excluded.resets_at_ms else rate_limits.resets_at_ms end`,
      }),
    )
    .returning(['count', 'resets_at_ms'])
    .executeTakeFirstOrThrow();
}

/**
 * Counts an attempt against each limit, or refuses it. Counting comes before the attempt, so that a burst cannot slip
 * past; call what it returns when the attempt succeeded and should not count after all.
 */
export async function attempt(services: Services, subjects: Subjects): Promise<() => Promise<void>> {
  if (!services.rateLimits) return async () => undefined;
  const nowMs = services.clock();
  const counters = Object.entries(subjects).map(([name, subject]) => ({
    ...LIMITS[name as keyof Subjects],
    key: sha256(name, subject),
  }));
  await services.database.write(NO_TENANT, async (scope) => {
    for (const { key, max, windowMs, what } of counters) {
      const counted = await count(scope, key, windowMs, nowMs);
      if (counted.count > max) throw tooFast(what, counted.resets_at_ms - nowMs);
    }
  });
  return () =>
    services.database.write(NO_TENANT, async ({ shared }) => {
      // One at a time and in the order they were counted, or two of these could deadlock.
      for (const { key } of counters) {
        await shared.updateTable('rate_limits').set({ count: sql`count - 1` }).where('key', '=', key).execute();
      }
    });
}

/** True the first time only, on whichever server and even with limits off. It is forgotten after `untilMs`. */
export async function isFirstUse({ database, clock }: Services, ticket: string, untilMs: number): Promise<boolean> {
  const nowMs = clock();
  const used = await database.write(NO_TENANT, (scope) => count(scope, sha256('use', ticket), untilMs - nowMs, nowMs));
  return used.count === 1;
}

export async function liftLimits({ database }: Services, subjects: Subjects): Promise<void> {
  await database.write(NO_TENANT, async ({ shared }) => {
    for (const [name, subject] of Object.entries(subjects)) {
      await shared.deleteFrom('rate_limits').where('key', '=', sha256(name, subject)).execute();
    }
  });
}

export async function forgetLapsedLimits(scope: Scope, nowMs: number): Promise<void> {
  await scope.shared.deleteFrom('rate_limits').where('resets_at_ms', '<=', nowMs).execute();
}
