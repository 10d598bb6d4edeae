import type { Peers } from './compare.ts';
import { formatRate, KIND_RULES, type LeakKind } from './kinds.ts';

export const NO_FINDING =
  'These are questions to ask, not findings. A busy section, a new recipe or covering for others can explain any of them.';

export const NOT_TO_BE_ADDED = 'One act can be in two figures, such as a cooked dish voided from a printed bill.';

export function rateText(kind: LeakKind): string {
  const { measure, per } = KIND_RULES[kind];
  return `${measure === 'amount' ? 'As a share' : 'How many'} ${per}.`;
}

function peersText({ among, count }: Peers): string {
  return `${count} ${among === 'role' ? 'others in the same role' : 'other staff, whose duties may differ'}`;
}

export function comparisonText(kind: LeakKind, { rate, peers }: { rate: number | null; peers: Peers | null }): string {
  if (rate === null) return 'They handled nothing on these dates that this could be a rate of.';
  const own = `${formatRate(kind, rate)} ${KIND_RULES[kind].per}`;
  if (!peers) return `${own}. There is too little to compare that with.`;
  return `${own}, against a median of ${formatRate(kind, peers.median)} for ${peersText(peers)}.`;
}
