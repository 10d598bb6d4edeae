import { type Ageing, ageingOf, type Debt } from '../credit/ageing.ts';
import { sumBy } from '../money/arithmetic.ts';

/** A bill or an unbilled delivery, less its returns, or the opening balance. */
export interface Due extends Debt {
  id: string;
  dueOn: string;
}

export interface Dues extends Ageing {
  overdueMinor: number;
  /** What is left to pay of each, by id. Those paid in full are left out. */
  unpaidMinor: Map<string, number>;
}

/** Payments clear the oldest first, so what is unpaid is the newest that add up to the balance. */
export function duesOf(balanceMinor: number, dues: readonly Due[], today: string): Dues {
  const unpaid: Due[] = [];
  let leftMinor = balanceMinor;
  for (const due of dues.toSorted(
    (one, other) => other.date.localeCompare(one.date) || other.id.localeCompare(one.id),
  )) {
    const amountMinor = Math.min(leftMinor, due.amountMinor);
    if (amountMinor <= 0) continue;
    unpaid.push({ ...due, amountMinor });
    leftMinor -= amountMinor;
  }
  return {
    ...ageingOf(balanceMinor, unpaid, today),
    overdueMinor: sumBy(unpaid, (due) => (due.dueOn < today ? due.amountMinor : 0)),
    unpaidMinor: new Map(unpaid.map(({ id, amountMinor }) => [id, amountMinor])),
  };
}
