import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router';
import { getStanding, type SubscriptionView } from '../../../protocol/routes/subscriptions.ts';
import { useCan, useIsHosted, useUser } from '../../platform/office.ts';
import { useData } from '../../platform/queries.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { counted } from '../../ui/report/words.ts';
import { lapseOf, type Warning } from './standing.ts';
import { useSubscription } from './use-subscription.ts';
import { type DayText, moneyText, useDayText } from './wording.ts';

const WARNING_DAYS = 7;
const REFRESH_MS = 15 * 60_000;
/** The screen that the banner leads to says the same in full. */
const OWN_SCREEN = /^\/(subscription|settings|billing)\/?$/;

function endingOf(subscription: SubscriptionView, dayText: DayText): Warning {
  const { cancelAtPeriodEnd, daysLeft, currentPeriodEnd, hasPaymentMethod, nextInvoice } = subscription;
  const day = dayText(currentPeriodEnd);
  const days = counted(daysLeft, 'day');
  if (cancelAtPeriodEnd || !nextInvoice) {
    return { tone: 'warn', title: `Your subscription ends in ${days}.`, text: `It is cancelled from ${day}.` };
  }
  const title = `Your free trial ends in ${days}.`;
  if (!hasPaymentMethod) return { tone: 'warn', title, text: `Add a payment method by ${day} to keep your plan.` };
  const amount = moneyText(nextInvoice.amount, nextInvoice.currency);
  return { tone: 'info', title, text: `Your first payment, of ${amount}, is on ${day}.` };
}

export function BillingBanner(): ReactElement | null {
  const { demo } = useUser();
  const isHosted = useIsHosted();
  const canRead = useCan('billing.read');
  const { pathname } = useLocation();
  const dayText = useDayText();
  const enabled = isHosted && canRead && !demo && !OWN_SCREEN.test(pathname);

  const standing = useData(getStanding, {}, { enabled, refetchInterval: REFRESH_MS }).data;
  const lapse = standing && lapseOf(standing, dayText);
  const mayEnd = standing && (standing.status === 'trialing' || standing.cancelAtPeriodEnd);
  const isEnding = Boolean(enabled && mayEnd && !lapse && standing.daysLeft <= WARNING_DAYS);
  const subscription = useSubscription(isEnding).data;

  const warning = isEnding && subscription ? endingOf(subscription, dayText) : lapse;
  if (!enabled || !warning) return null;
  const action = (
    <Link to="/subscription" className={buttonClass({ size: 'sm' })}>
      Open billing
    </Link>
  );
  return (
    <Notice banner tone={warning.tone} action={action} className="print:hidden">
      <strong className="font-semibold">{warning.title}</strong> {warning.text}
    </Notice>
  );
}
