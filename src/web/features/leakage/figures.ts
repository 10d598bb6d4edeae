import { useLocation } from 'react-router';
import { formatRate, KIND_RULES, type LeakKind } from '../../../domain/leakage/kinds.ts';
import { minorOf } from '../../../domain/money/codec.ts';
import { type Currency, formatMoney } from '../../../domain/money/currency.ts';
import type { LeakageView } from '../../../protocol/routes/leakage.ts';
import { formatCount } from '../../ui/report/words.ts';

type Figure = LeakageView['totals'][LeakKind];

export function figureText(kind: LeakKind, { count, amount }: Figure, currency: Currency): string {
  return KIND_RULES[kind].measure === 'amount' ? formatMoney(minorOf(amount), currency) : formatCount(count);
}

export function shortRate(kind: LeakKind, rate: number): string {
  return formatRate(kind, rate) + (KIND_RULES[kind].measure === 'count' ? ' per 100 bills' : '');
}

/** The address of a figure's evidence, for the same dates and outlets. */
export function useEvidencePath(): (kind: LeakKind, staffId?: string) => string {
  const { search } = useLocation();
  return (kind, staffId) => `/leakage/${kind}/${encodeURIComponent(staffId ?? EVERYBODY)}${search}`;
}

export const EVERYBODY = 'everybody';
