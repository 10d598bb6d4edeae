import type { z } from 'zod';
import { followUse } from '../../../domain/billing/change.ts';
import { longDate } from '../../../domain/billing/period.ts';
import { appliesIn } from '../../../domain/billing/promo.ts';
import { hasEnded } from '../../../domain/billing/status.ts';
import type { Situation, Subscription } from '../../../domain/billing/subscription.ts';
import { addOnsOf, currencyOf, followingUse } from '../../../domain/billing/terms.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import { formatMoney } from '../../../domain/money/currency.ts';
import type { PreviewView, previewChange } from '../../../protocol/routes/subscriptions.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Gateways } from '../../platform/gateways/gateway.ts';
import { lineView } from './invoice-view.ts';
import { requireRoom } from './plan-limits.ts';
import { isEmpty, type Quote, quote } from './quote.ts';
import { nextInvoiceView, termsView } from './subscription-view.ts';

function notesOn(
  before: Subscription,
  { subscription: after, terms }: Quote,
  { canPayIn, debts }: Situation,
): string[] {
  const [was, currency] = [currencyOf(before.terms), currencyOf(terms)];
  const [waits, date] = [after.scheduled === terms, longDate(after.period.endMs)];
  const isRestart = hasEnded(before.status) && !hasEnded(after.status);
  const credit = formatMoney(after.creditMinor[was], was);
  const notes = [
    ...addOnsOf(before.terms).map(
      ({ id, description }) => !terms.addOns[id] && `${description} ends with this change.`,
    ),
    ...debts.map(
      (debt) =>
        isRestart &&
        `Invoice ${debt.number}, for ${formatMoney(debt.totalMinor, debt.currency)}, is still owed and is charged too.`,
    ),
    waits && !canPayIn.includes(currency) && `Add a payment method for ${currency} before ${date}.`,
    was !== currency &&
      after.creditMinor[was] > 0 &&
      `Your credit of ${credit} is kept, but pays only invoices in ${was}.`,
    after.promo &&
      !appliesIn(after.promo.offer, currency) &&
      `Promo code ${after.promo.code} does not apply in ${currency}.`,
    before.scheduled && !after.scheduled && 'Your move to the other price list is called off.',
    before.cancelAtPeriodEnd &&
      (after.cancelAtPeriodEnd ? `Your subscription still ends on ${date}.` : 'Your cancellation is called off.'),
  ];
  return notes.filter((note) => typeof note === 'string');
}

function waitingMinor({ adjustments }: Subscription): number {
  return sumBy(adjustments, ({ amountMinor }) => amountMinor);
}

/** The change, and then the extra tables and outlets. It is refused wherever they would be. */
export function preview(
  before: Subscription,
  { extraTables = 0, extraOutlets = 0, ...choice }: z.output<typeof previewChange.body>,
  situation: Situation,
  gateways: Gateways,
): PreviewView {
  const { nowMs, use } = situation;
  const changed: Quote =
    isEmpty(choice) && extraTables + extraOutlets > 0
      ? { subscription: before, terms: before.terms, drafts: [], dueMinor: 0, needsPaymentMethod: false }
      : quote(before, choice, situation, gateways);
  const grown = { ...use, tables: use.tables + extraTables, outlets: use.outlets + extraOutlets };
  requireRoom(changed.subscription, use, grown, nowMs);
  const after = followUse(changed.subscription, grown, nowMs);
  const waits = changed.subscription.scheduled === changed.terms;
  return {
    ...termsView(followingUse(changed.terms, grown)),
    effective: waits ? 'period_end' : 'now',
    effectiveAt: instantOf(waits ? after.period.endMs : nowMs),
    status: after.status,
    currentPeriodEnd: instantOf(after.period.endMs),
    lines: changed.drafts.flatMap(({ lines }) => lines.map(lineView)),
    amountDue: toMajor(changed.dueMinor),
    credit: toMajor(after.creditMinor[currencyOf(changed.terms)]),
    addedToNextInvoice: toMajor(waitingMinor(after) - waitingMinor(changed.subscription)),
    nextInvoice: nextInvoiceView(after, { ...situation, use: grown }),
    needsPaymentMethod: changed.needsPaymentMethod,
    notes: notesOn(before, changed, situation),
  };
}
