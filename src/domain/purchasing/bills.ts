import { scale, spread, sumBy } from '../money/arithmetic.ts';
import { type Cost, type DeliveryLine, keptOf } from './documents.ts';

export interface BillExtras {
  taxMinor: number;
  chargesMinor: number;
  discountMinor: number;
}

interface Charged {
  amountMinor: number;
  taxed: boolean;
}

export function billTotal(goodsMinor: number, { taxMinor, chargesMinor, discountMinor }: BillExtras): number {
  return goodsMinor + taxMinor + chargesMinor - discountMinor;
}

/** By the first weights that are not all zero, or else equally. */
function shared(amountMinor: number, ...choices: number[][]): number[] {
  const weights = choices.find((choice) => choice.some((weight) => weight > 0));
  return spread(amountMinor, weights ?? (choices[0] ?? []).map(() => 1));
}

/** Shares the extras among the lines by amount, so that the costs add up to the bill's total. */
export function landedCosts(lines: readonly Charged[], { taxMinor, chargesMinor, discountMinor }: BillExtras): Cost[] {
  const amounts = lines.map((line) => line.amountMinor);
  const taxable = lines.map((line) => (line.taxed ? line.amountMinor : 0));
  const taxes = shared(taxMinor, taxable, amounts);
  // In one piece, so that rounding can take no line below zero.
  const nets = shared(sumBy(lines, (line) => line.amountMinor) + chargesMinor - discountMinor, amounts);
  return nets.map((netMinor, index) => ({ costMinor: netMinor + (taxes[index] ?? 0), taxMinor: taxes[index] ?? 0 }));
}

/** What goes into the stock's value: tax is part of it unless it is claimed back. */
export function stockCost({ costMinor, taxMinor }: Cost, taxClaimed: boolean): number {
  return taxClaimed ? costMinor - taxMinor : costMinor;
}

/** The cost of a part of what is kept. The last part takes whatever rounding has left. */
export function costOfPart(line: DeliveryLine, quantity: number): Cost {
  const kept = keptOf(line);
  const taxMinor = scale(line.taxMinor, quantity, kept);
  return { costMinor: scale(line.costMinor - line.taxMinor, quantity, kept) + taxMinor, taxMinor };
}

/** "inv/ 0042" and "INV-42" are one bill. Numbers start again each year, so the caller also compares years. */
export function billNumberKey(number: string): string {
  const parts = number
    .normalize('NFKC')
    .toUpperCase()
    .match(/\p{N}+|[\p{L}\p{M}]+/gu);
  return parts?.map((part) => part.replace(/^0+(?=\d)/, '')).join(' ') ?? number;
}

/** The year in which a bill's financial year began: April in India, and January elsewhere. */
export function billYear(date: string, isIndian: boolean): number {
  return Number(date.slice(0, 4)) - (isIndian && date.slice(5, 7) < '04' ? 1 : 0);
}
