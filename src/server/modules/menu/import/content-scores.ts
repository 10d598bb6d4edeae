import { readYesNo } from '../../../platform/files/words.ts';
import { readDietName, readStockName } from './cell-values.ts';
import { type Column, shareOf } from './column-profile.ts';
import { isSize } from './header-meaning.ts';
import { parsePriceCell } from './price-cell.ts';

// Each score says how much a column's content resembles a field, whatever its header. Zero or less rules it out.

/** Links, file names, codes such as `BV-012`, and dates. */
const MACHINE_TEXT = /^https?:|\.(?:jpe?g|png|webp|gif|svg)$|^[A-Z]{0,5}[-_]?\d[\d/.:TZ -]*$|^[\da-f-]{16,}$/i;

function wordy({ values }: Column): number {
  return shareOf(values, (value) => /\p{L}/u.test(value) && !MACHINE_TEXT.test(value) && readYesNo(value) === null);
}

function isText(column: Column): boolean {
  return column.numeric < 0.5 && wordy(column) >= 0.5;
}

export function latinShare({ values }: Column): number {
  return shareOf(values, (value) => /^[ -~]+$/.test(value));
}

/** Sentences, or lists such as "tomato, garlic, oregano". */
export function isProse({ values, meanLength }: Column): boolean {
  return meanLength > 35 || shareOf(values, (value) => value.includes(', ')) > 0.5;
}

/** The share of values that are the same as the one above. */
function grouped({ values }: Column): number {
  return shareOf(values, (value, at) => value === values[at - 1]);
}

export function nameScore(column: Column): number {
  if (!isText(column)) return 0;
  const { values, filled, distinct, meanLength } = column;
  const prose =
    Math.min(Math.max(meanLength - 25, 0) / 100, 0.4) + 0.3 * shareOf(values, (value) => value.includes(', '));
  const sizes = 0.5 * shareOf(values, isSize);
  const slugs = 0.3 * shareOf(values, (value) => /^[a-z\d]+(?:[_-][a-z\d]+)+$/.test(value));
  // A description follows its name, so of two columns that are alike the left one wins.
  const lean = 0.1 * latinShare(column) - 0.02 * Math.min(column.index, 10);
  return Math.max(filled * (1 + distinct - prose - sizes - slugs + lean), 0.01);
}

export function categoryScore(column: Column): number {
  const kinds = new Set(column.values).size;
  if (!isText(column) || kinds < 2 || column.meanLength > 40 || shareOf(column.values, isSize) > 0.8) return 0;
  // Merged cells leave a value on the first row of each group only.
  if (column.filled <= 0.6) return column.cells[0] !== '' && column.distinct === 1 && column.meanLength < 20 ? 0.1 : 0;
  if (column.distinct > 0.8) return 0;
  // A restaurant's or a language's name repeats too, but has fewer values than the categories do.
  return column.filled * (1 + grouped(column) + Math.min(kinds, 15) / 15);
}

export function descriptionScore(column: Column, name: Column): number {
  const describes = isText(column) && column.distinct > 0.5 && column.meanLength > Math.max(15, 1.3 * name.meanLength);
  return describes ? column.filled + latinShare(column) : 0;
}

/** Sizes, which change where the name stays the same. */
export function portionScore(column: Column, name: Column): number {
  const { cells } = column;
  const splitsAName = name.cells.some(
    (cell, at) => at > 0 && cell === name.cells[at - 1] && cells[at] !== cells[at - 1],
  );
  return splitsAName ? shareOf(column.values, isSize) - 0.6 : 0;
}

export function dietScore({ values }: Column): number {
  return shareOf(values, (value) => readDietName(value) !== null) - 0.8;
}

export function availableScore({ values }: Column): number {
  return shareOf(values, (value) => readStockName(value) !== null) - 0.8;
}

function firstAmount(cell: string): number {
  const figure = parsePriceCell(cell)?.[0]?.figure;
  return Number(figure?.point ?? figure?.comma ?? Number.NaN);
}

/** Ids, serial numbers and sort orders go up by one. */
function isCounter({ values }: Column): boolean {
  if (!values.every((value) => /^\d+\.?$/.test(value))) return false;
  if (values.length < 3) return values[0] === '1';
  return shareOf(values.slice(1), (value, at) => Number(value) - Number(values[at]) === 1) >= 0.6;
}

/** People set prices that end in 0, 5 or 9, or in such cents; calories, costs and stock end anyhow. */
function roundness({ values }: Column): number {
  return shareOf(values, (value) => /[059]\D*$|[.,]\d\D*$/.test(value));
}

export function priceScore(column: Column): number {
  const { values, numeric, filled } = column;
  const amounts = values.map(firstAmount);
  const flags = values.every((value) => /^[01]$/.test(value));
  const longCodes = shareOf(values, (value) => /^(?:\d{7,}|0\d+)$/.test(value)) > 0.5;
  if (numeric < 0.5 || flags || longCodes || isCounter(column)) return 0;
  const currency = shareOf(values, (value) => parsePriceCell(value)?.[0]?.figure.hasCurrency ?? false);
  const cents = Math.min(2 * shareOf(values, (value) => /\d[.,]\d|\d ?\/ ?\d/.test(value)), 1);
  const zeros = shareOf(amounts, (amount) => amount === 0);
  const variety = Math.min(new Set(values).size, 6) / 6;
  return Math.max(numeric * filled * (1 + 3 * currency + cents + 1.5 * roundness(column) + variety - 2 * zeros), 0.01);
}

/** Whether two neighbouring columns read as a smaller and a larger portion of each item. */
export function areSizePrices(smaller: Column, larger: Column): boolean {
  const ratios = smaller.cells
    .map((cell, at) => firstAmount(larger.cells[at] ?? '') / firstAmount(cell))
    .filter(Number.isFinite);
  // In euros or dollars any small whole number is a round price.
  const isRound = (column: Column): boolean =>
    roundness(column) >= 0.8 ||
    (roundness(smaller) >= 0.3 && column.values.every((value) => /^[1-4]?\d(?:[.,]50?)?$/.test(value)));
  const alike = [smaller, larger].every((column) => priceScore(column) > 0 && isRound(column));
  return alike && ratios.length >= 2 && shareOf(ratios, (ratio) => ratio > 1 && ratio <= 3) >= 0.9;
}
