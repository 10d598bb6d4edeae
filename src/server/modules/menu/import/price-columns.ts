import { bestColumn, type Column } from './column-profile.ts';
import { areSizePrices, priceScore } from './content-scores.ts';
import { headerHas, isSize, portionLabel, RANK } from './header-meaning.ts';

export function isSizeColumn({ header }: Column): boolean {
  const label = portionLabel(header);
  return isSize(label) || /^\d$/.test(label);
}

/** "Variation Price", which replaces the item's price on the rows of its portions. */
export function isVariantPrice({ header }: Column): boolean {
  return headerHas(header, 'portion') && !isSize(portionLabel(header));
}

/** Several price columns are portions if they say which; "Price" beside "Member Price" is one price. */
function portionsOrOne(named: readonly Column[]): Column[] {
  const plain = named.filter((column) => portionLabel(column.header) === '');
  const sizes = named.filter(isSizeColumn);
  if (plain.length === 0) return sizes.length > 1 ? sizes : [...named];
  // "Regular Price" beside "Sale Price" is the usual price, not a portion.
  if (sizes.length === 1 && portionLabel(sizes[0]?.header ?? '') === 'Regular') return sizes;
  const main = bestColumn(plain, (column) => (column.meaning?.rank ?? 0) + Math.round(column.filled));
  return named.filter((column) => column === main || sizes.includes(column) || isVariantPrice(column));
}

function byContent(unknown: readonly Column[]): Column[] {
  const best = bestColumn(unknown, priceScore);
  if (!best) return [];
  const run = [best];
  for (const column of unknown.toReversed()) {
    const [first = best] = run;
    if (column.index === first.index - 1 && areSizePrices(column, first)) run.unshift(column);
  }
  for (const column of unknown) {
    const last = run.at(-1) ?? best;
    if (column.index === last.index + 1 && areSizePrices(last, column)) run.push(column);
  }
  return run;
}

/** The columns that hold an item's own prices, in file order. */
export function findPriceColumns(free: readonly Column[]): Column[] {
  const called = (field: string): Column[] => free.filter((column) => column.meaning?.field === field);
  const isWeak = (column: Column): boolean => column.meaning?.rank === RANK.lastResort;
  const holdsPrices = (column: Column): boolean => column.numeric >= 0.3;
  const named = called('price').filter((column) => !isWeak(column));
  const byOrderType = ['dine_in_price', 'takeaway_price', 'delivery_price'].map(called);
  const unknown = free.filter((column) => column.meaning === null || column.meaning.field === 'portion');
  const choices = [
    portionsOrOne(named.filter(holdsPrices)),
    ...byOrderType.map((columns) => portionsOrOne(columns.filter(holdsPrices))),
    // A column called Price stays the price when nothing in it can be read, so that each row is told why.
    named.filter((column) => headerHas(column.header, 'price')).slice(0, 1),
    byContent(
      [...unknown.filter((column) => column.header !== ''), ...called('price').filter(isWeak)].sort(inFileOrder),
    ),
    byContent(unknown),
    // Prices of 10, 11 and 12 look like serial numbers, but those come before the name.
    unknown.filter((column) => column.numeric === 1 && free.some((other) => isTextBefore(other, column))).slice(0, 1),
  ];
  return choices.find((columns) => columns.length > 0) ?? [];
}

function isTextBefore(column: Column, other: Column): boolean {
  return column.index < other.index && column.filled > 0.5 && column.numeric < 0.5;
}

function inFileOrder(a: Column, b: Column): number {
  return a.index - b.index;
}
