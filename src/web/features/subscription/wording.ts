import type { Cycle } from '../../../domain/billing/plans.ts';
import type { SubscriptionStatus } from '../../../domain/billing/status.ts';
import { minorOf } from '../../../domain/money/codec.ts';
import { type Currency, formatMoney } from '../../../domain/money/currency.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import type { TermsView } from '../../../protocol/routes/subscriptions.ts';
import { useSettings } from '../../platform/office.ts';
import { formatDate } from '../../ui/report/dates.ts';
import type { Tone } from '../../ui/tone.ts';

export const STATUSES: Record<SubscriptionStatus, { label: string; tone: Tone }> = {
  trialing: { label: 'Trial', tone: 'info' },
  active: { label: 'Active', tone: 'ok' },
  past_due: { label: 'Past due', tone: 'danger' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
  expired: { label: 'Trial ended', tone: 'neutral' },
};

export const PERIODS: Record<Cycle, string> = { monthly: 'month', yearly: 'year' };

/** For a sentence that says "plan" itself, since some names end with it. */
export function shortName(planName: string): string {
  return planName.replace(/ Plan$/, '');
}

export function moneyText(major: number, currency: Currency): string {
  return formatMoney(minorOf(major), currency);
}

/** "$99.00 a month". */
export function priceText({ price, currency, cycle }: TermsView): string {
  return `${moneyText(price, currency)} a ${PERIODS[cycle]}`;
}

export type DayText = (instant: string) => string;

/** Gives "10 Jun 2026", on the restaurant's own calendar. */
export function useDayText(): DayText {
  const { time_zone: timeZone } = useSettings();
  return (instant) => formatDate(stampAt(Date.parse(instant), { timeZone, dayStartsAt: '00:00' }).calendarDate);
}
