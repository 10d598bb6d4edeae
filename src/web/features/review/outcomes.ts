import type { ReviewView } from '../../../protocol/routes/review.ts';
import type { Tone } from '../../ui/tone.ts';

export type Verdict = 'accept' | 'dismiss';

export const OUTCOMES: Record<ReviewView['outcome'], { label: string; tone: Tone; effect: string }> = {
  flagged: { label: 'Broke a rule', tone: 'warn', effect: 'It was applied, and is in your books.' },
  parked: {
    label: 'Not applied',
    tone: 'info',
    effect: 'The order was left as it was. Any payment or invoice in it still counts in your books.',
  },
  held: { label: 'Held', tone: 'danger', effect: 'Your choice covers all that it has sent since then.' },
};
