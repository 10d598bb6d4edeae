import { type Currency, formatMoney } from '../../../domain/money/currency.ts';
import { costOf } from '../../../domain/stock/cost.ts';
import { shownUnit, unitLabel, unitSize } from '../../../domain/stock/quantity.ts';
import { dimensionOf, LARGE_UNITS } from '../../../domain/stock/units.ts';
import type { StockItem } from '../../platform/stock.ts';

/** Nobody knows the price of a gram of salt. */
export function priceUnit(item: StockItem): string {
  return item.shownIn ? shownUnit(item) : LARGE_UNITS[dimensionOf(item.unit)];
}

export function unitCostMinor(item: StockItem, unit: string): number {
  return costOf(unitSize(item, unit) ?? 0, item.rate);
}

/** "₹320.00 / kg" */
export function costText(item: StockItem, currency: Currency): string {
  const unit = priceUnit(item);
  return item.rate === null
    ? 'No cost yet'
    : `${formatMoney(unitCostMinor(item, unit), currency)} / ${unitLabel(unit)}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
