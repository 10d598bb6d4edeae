import { paidUp } from '../../../domain/billing/dunning.ts';
import { endPeriod, isOver } from '../../../domain/billing/lifecycle.ts';
import { hasEnded } from '../../../domain/billing/status.ts';
import { goLive, type Situation, type Step, type Subscription } from '../../../domain/billing/subscription.ts';
import { topUp, topUpAtMs } from '../../../domain/billing/top-up.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { chargingOf } from '../../platform/gateways/for-tenant.ts';
import type { Gateways } from '../../platform/gateways/gateway.ts';
import type { Services } from '../../platform/services.ts';
import { lockTenant } from '../outlets/with-outlet.ts';
import { requestNewAddOns } from './add-on-requests.ts';
import { owedInvoices, voidInvoice } from './invoices.ts';
import { issueInvoice } from './issue-invoice.ts';
import { ended, type Message } from './messages.ts';
import { situationOf } from './situation.ts';
import { findSubscription, saveSubscription } from './subscriptions.ts';
import { tell } from './tell.ts';

/** What a route's call already is, and a job makes for itself. */
export interface BillingContext {
  services: Services;
  scope: Scope;
  nowMs: number;
}

/** A subscription while one writer holds it. */
export interface BillingTx extends BillingContext {
  /** Saved at the end. */
  subscription: Subscription;
  gateways: Gateways;
  situation(): Promise<Situation>;
  /** Adopts the step's subscription and issues its invoices. They are charged after the transaction. */
  take(step: Step): Promise<void>;
  tell(message: Message): Promise<void>;
}

async function hold({ services, scope, nowMs }: BillingContext, stored: Subscription): Promise<BillingTx> {
  const { mode, gateways } = await chargingOf(scope, services.gateways);
  const goingLive = stored.mode === 'test' && mode === 'live';
  if (goingLive) for (const { id } of await owedInvoices(scope)) await voidInvoice(scope, id);

  const billing: BillingTx = {
    services,
    scope,
    nowMs,
    gateways,
    subscription: goingLive ? goLive(stored, services.trialDays, nowMs) : { ...stored, mode },
    situation: () => situationOf(scope, gateways, nowMs),
    tell: (message) => tell(scope, message, { services, mode }, nowMs),
    async take({ subscription, drafts }) {
      const before = billing.subscription;
      billing.subscription = subscription;
      for (const draft of drafts) {
        const warning = await issueInvoice(scope, draft, { mode, company: services.content.company }, nowMs);
        if (warning) await billing.tell(warning);
      }
      if (drafts.length > 0) await restoreIfPaidUp(billing);
      await requestNewAddOns(scope, before, subscription, nowMs);
      if (hasEnded(subscription.status) && !hasEnded(before.status)) await billing.tell(ended(subscription, nowMs));
    },
  };
  return billing;
}

export async function restoreIfPaidUp(billing: BillingTx): Promise<void> {
  if ((await owedInvoices(billing.scope)).length === 0) billing.subscription = paidUp(billing.subscription);
}

/**
 * Every change to a subscription or its invoices comes through here, under the tenant's lock, so that two servers take
 * turns. A period that is over is ended first, so nothing depends on how lately the job ran. A restaurant with no
 * subscription gets `otherwise`.
 */
export async function withBilling<Result>(
  context: BillingContext,
  work: (billing: BillingTx) => Promise<Result>,
  otherwise: () => Promise<Result> | Result,
): Promise<Result> {
  await lockTenant(context.scope);
  const stored = await findSubscription(context.scope);
  if (!stored) return otherwise();
  const billing = await hold(context, stored);
  if (isOver(billing.subscription, context.nowMs)) {
    await billing.take(endPeriod(billing.subscription, await billing.situation()));
  }
  const topUpMs = topUpAtMs(billing.subscription);
  if (topUpMs !== null && topUpMs <= context.nowMs) await billing.take(topUp(billing.subscription));
  const result = await work(billing);
  await saveSubscription(context.scope, billing.subscription);
  return result;
}

/** In a transaction of its own. It does nothing for a restaurant with no subscription. */
export function writeBilling<Result>(
  services: Services,
  tenantId: string,
  work: (billing: BillingTx) => Promise<Result>,
): Promise<Result | undefined> {
  return services.database.write(tenantId, (scope) =>
    withBilling<Result | undefined>({ services, scope, nowMs: services.clock() }, work, () => undefined),
  );
}
