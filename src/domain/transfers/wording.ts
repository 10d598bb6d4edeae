import { pluralOf, unitLabel } from '../stock/quantity.ts';

/** "2.5 kg", "3 tins": an amount as the routes give it. */
export function amountInWords(amount: number, unit: string): string {
  const shown = Math.abs(amount) < 0.01 ? amount : Number(amount.toFixed(3));
  return `${shown} ${unitLabel(shown === 1 ? unit : pluralOf(unit))}`;
}
