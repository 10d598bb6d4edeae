import { sumBy } from '../money/arithmetic.ts';
import { draftInvoice, takeAdjustments } from './draft-invoice.ts';
import { afterDays, periodAt } from './period.ts';
import { PLANS } from './plans.ts';
import type { Step, Subscription } from './subscription.ts';

/**
 * Tables added to a yearly plan are invoiced at the next month's turn. Left for the renewal, a dining room could run
 * for a year on the price of one table. Null when nothing is owed for them before the period ends.
 */
export function topUpAtMs({ adjustments, period }: Subscription): number | null {
  const latest = adjustments.at(-1);
  if (!latest || sumBy(adjustments, ({ amountMinor }) => amountMinor) <= 0) return null;
  const { endMs } = periodAt(period.anchorMs, 'monthly', afterDays(period.endMs, -latest.days.left));
  return endMs < period.endMs ? endMs : null;
}

export function topUp(before: Subscription): Step {
  const [subscription, lines] = takeAdjustments(before);
  return draftInvoice(subscription, `Additions to ${PLANS[before.terms.planId].name}`, lines, []);
}
