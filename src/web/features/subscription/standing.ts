import type { StandingView } from '../../../protocol/routes/subscriptions.ts';
import type { Tone } from '../../ui/tone.ts';
import type { DayText } from './wording.ts';

export interface Warning {
  tone: Tone;
  title: string;
  text: string;
}

const LAPSES: Partial<Record<StandingView['status'], Omit<Warning, 'text'>>> = {
  past_due: { tone: 'danger', title: 'Your payment is past due. Please update your payment method.' },
  cancelled: { tone: 'warn', title: 'Your subscription has ended.' },
  expired: { tone: 'warn', title: 'Your free trial has ended.' },
};

/** What a restaurant that is not paying is told, here and on every other page. */
export function lapseOf({ status, graceEndsAt, restricted }: StandingView, dayText: DayText): Warning | null {
  const lapse = LAPSES[status];
  if (!lapse || graceEndsAt === null) return null;
  const limit = restricted
    ? `Since ${dayText(graceEndsAt)}, tables, staff and outlets cannot be added.`
    : `From ${dayText(graceEndsAt)}, tables, staff and outlets cannot be added.`;
  return { ...lapse, text: `${limit} Selling, reports and exports never stop.` };
}
