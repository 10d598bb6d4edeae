import type { ReviewView } from '../../../protocol/routes/review.ts';
import type { Tone } from '../../ui/tone.ts';

export type Verdict = 'accept' | 'dismiss';

interface Remedy {
  verb: string;
  done: string;
  effect: string;
}

const HELD: Record<Verdict, Remedy> = {
  accept: { verb: 'Accept', done: 'Accepted', effect: 'All that is held from this device enters your books.' },
  dismiss: {
    verb: 'Dismiss',
    done: 'Dismissed',
    effect: 'All that is held from this device stays out of your books for good.',
  },
};
const CREDIT: Remedy = {
  verb: 'Credit the spare invoice',
  done: 'The spare invoice is credited',
  effect: 'It gets a credit note, unless it has one, so that the sale counts once. No money goes back to the guest.',
};
const SEEN: Remedy = { verb: 'Mark as reviewed', done: 'Marked as reviewed', effect: 'Nothing in your books changes.' };

/** What a verdict does to the books, in words. */
export function remedyFor({ outcome, code }: ReviewView, verdict: Verdict): Remedy {
  if (outcome === 'held') return HELD[verdict];
  return code === 'invoiced_twice' && verdict === 'accept' ? CREDIT : SEEN;
}

export const OUTCOMES: Record<ReviewView['outcome'], { label: string; tone: Tone; effect: string }> = {
  flagged: { label: 'Broke a rule', tone: 'warn', effect: 'It was applied, and is in your books.' },
  parked: {
    label: 'Not applied',
    tone: 'info',
    effect: 'The order was left as it was. Any payment or invoice in it still counts in your books.',
  },
  held: { label: 'Held', tone: 'danger', effect: 'Your choice covers all that it has sent since then.' },
};
