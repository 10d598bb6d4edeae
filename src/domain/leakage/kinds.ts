export const LEAK_KINDS = ['cooked_void', 'discount', 'changed_bill', 'reprint', 'no_sale', 'cash_variance'] as const;
export type LeakKind = (typeof LEAK_KINDS)[number];

export interface KindRule {
  label: string;
  /** Its rate is its `amount` or its `count`, for each 100 of the same measure of `base`. */
  measure: 'amount' | 'count';
  base: 'bills' | 'cash';
  /** Follows the rate, in a sentence. */
  per: string;
  /** A rate below this is not worth anybody's time, however it compares. */
  floor: number;
}

const OF_BILLS = { measure: 'amount', base: 'bills', per: 'of the bills they handled' } as const;
const PER_BILL = { measure: 'count', base: 'bills', per: 'for each 100 bills' } as const;

export const KIND_RULES: Record<LeakKind, KindRule> = {
  cooked_void: { label: 'Voids after cooking', ...OF_BILLS, floor: 1 },
  discount: { label: 'Discounts', ...OF_BILLS, floor: 2 },
  changed_bill: { label: 'Bills lowered after printing', ...OF_BILLS, floor: 0.5 },
  reprint: { label: 'Reprints', ...PER_BILL, floor: 5 },
  no_sale: { label: 'Drawer opens with no sale', ...PER_BILL, floor: 3 },
  cash_variance: { label: 'Cash variance', measure: 'amount', base: 'cash', per: 'of the cash taken', floor: 0.5 },
};

export function formatRate(kind: LeakKind, rate: number): string {
  const figure = rate > 0 && rate < 0.1 ? rate.toFixed(2) : rate.toFixed(1);
  return KIND_RULES[kind].measure === 'amount' ? `${figure}%` : figure;
}

export function isLeakKind(text: string | null | undefined): text is LeakKind {
  return LEAK_KINDS.some((kind) => kind === text);
}
