import { pluralOf, unitLabel } from '../../../domain/stock/quantity.ts';

export function amountOf(quantity: number, unit: string): string {
  const shown = Number(quantity.toFixed(Math.abs(quantity) < 0.01 ? 6 : 3));
  return `${shown}\u00a0${unitLabel(shown === 1 ? unit : pluralOf(unit))}`;
}
