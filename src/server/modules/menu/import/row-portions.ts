import { MENU_LIMITS, ORDER_TYPES } from '../../../../domain/menu/menu.ts';
import { MAX_AMOUNT_MINOR, toMinor } from '../../../../domain/money/codec.ts';
import { isRupeeMark } from '../../../platform/files/currency-marks.ts';
import { type DecimalStyle, decimalStyleOf, settleFigure } from '../../../platform/files/figures.ts';
import type { Notes } from '../../../platform/files/notes.ts';
import { cellAt, cutText, isPlaceholder, quoted, type Row } from '../../../platform/files/table.ts';
import type { Column } from './column-profile.ts';
import { portionLabel } from './header-meaning.ts';
import { cellOf, type Layout } from './layout.ts';
import type { MenuFilePortion } from './menu-file.ts';
import { parsePriceCell, usualPortionName } from './price-cell.ts';
import { isSizeColumn, isVariantPrice } from './price-columns.ts';
import { TYPE_PRICE_FIELDS } from './recognise-columns.ts';

interface PriceSource {
  index: number;
  label: string;
}

interface Price {
  name: string;
  minor: number;
}

/** A string is the reason that the row cannot be used. */
type OrReason<T> = T | string;

/** The decimal style that the price columns show, by their figures or by a rupee mark in a header. */
function styleShown({ body, columns, fields }: Layout): DecimalStyle | undefined {
  const priced = columns.filter((column) => fields.get(column)?.endsWith('price'));
  const cells = new Set(priced.flatMap(({ index }) => body.map((row) => cellAt(row, index))));
  const figures = [...cells].flatMap((cell) => parsePriceCell(cell) ?? []).map((price) => price.figure);
  const inRupees = priced.some(({ header }) => header.split(/[\s_.()]+/).some(isRupeeMark));
  return decimalStyleOf(figures) ?? (inRupees ? 'point' : undefined);
}

function sourcesOf(columns: readonly Column[]): PriceSource[] {
  if (columns.length === 1) return columns.map(({ index }) => ({ index, label: '' }));
  const labels = columns.map(({ header }) => portionLabel(header).replace(/^\d$/, 'Size $&') || 'Regular');
  const named = new Set(labels).size === labels.length;
  return columns.map(({ index }, at) => ({
    index,
    label: (named && labels[at]) || usualPortionName(at, columns.length),
  }));
}

function readPrices(row: Row, sources: readonly PriceSource[], style: DecimalStyle | undefined): OrReason<Price[]> {
  const prices: Price[] = [];
  for (const source of sources) {
    const cell = cellAt(row, source.index);
    const written = sources.length > 1 && /^(?:x|na)$/i.test(cell) ? [] : parsePriceCell(cell);
    if (!written) return `The price ${quoted(cell)} is not a number.`;
    for (const { label, figure } of written) {
      if (figure.negative) return `The price ${quoted(cell)} is negative.`;
      const decimal = settleFigure(figure, style, row.number);
      if (/\.\d{3}/.test(decimal)) return `The price ${quoted(cell)} has more than two decimals.`;
      const minor = toMinor(decimal);
      if (minor === null || minor > MAX_AMOUNT_MINOR) return `The price ${quoted(cell)} is too large.`;
      prices.push({ name: `${source.label} ${label}`.trim(), minor });
    }
  }
  // Beside real prices, a zero under a size means that the item does not come in it.
  const offered = prices.filter((price) => price.minor > 0);
  return sources.length > 1 && offered.length > 0 ? offered : prices;
}

function toPortions(prices: readonly Price[], size: string): OrReason<MenuFilePortion[]> {
  const portions = prices.map(({ name, minor }) => ({
    name: cutText(`${size} ${name}`.trim(), MENU_LIMITS.nameLength),
    priceMinor: minor,
    typePricesMinor: {},
  }));
  if (portions.length === 0) return 'There is no price.';
  if (portions.length > MENU_LIMITS.portionsPerItem)
    return `There are more than ${MENU_LIMITS.portionsPerItem} prices.`;
  if (new Set(portions.map(({ name }) => name.toLowerCase())).size < portions.length)
    return 'A portion has two prices.';
  return portions;
}

/** Makes the function that reads a row's portions, or says why it cannot. */
export function portionReader(
  layout: Layout,
  decimal: DecimalStyle | undefined,
  notes: Notes,
): (row: Row) => OrReason<MenuFilePortion[]> {
  const style = decimal ?? styleShown(layout);
  const all = layout.byField.price ?? [];
  const variant = all.length > 1 && !all.some(isSizeColumn) ? all.find(isVariantPrice) : undefined;
  const ownSources = sourcesOf(all.filter((column) => column !== variant));
  const typeSources = ORDER_TYPES.map(
    (type) => [type, sourcesOf(layout.byField[TYPE_PRICE_FIELDS[type]] ?? [])] as const,
  );

  return (row) => {
    const hasVariantPrice = variant !== undefined && /[1-9]/.test(cellAt(row, variant.index));
    const prices = readPrices(row, hasVariantPrice ? sourcesOf([variant]) : ownSources, style);
    if (typeof prices === 'string') return prices;
    const size = cellOf(row, layout, 'portion');
    const portions = toPortions(prices, !layout.isExport && isPlaceholder(size) ? '' : size);
    if (typeof portions === 'string') return portions;

    for (const [type, sources] of typeSources) {
      const others = readPrices(row, sources, style);
      if (typeof others === 'string') return others;
      for (const [at, { name, minor }] of others.entries()) {
        const named = prices.findIndex((price) => price.name.toLowerCase() === name.toLowerCase());
        const portion = portions[named < 0 && others.length === prices.length ? at : named];
        if (portion) portion.typePricesMinor[type] = minor;
        else notes.add(`A ${type.replace('_', '-')} price was left out: it does not say for which portion`, row.number);
      }
    }
    return portions;
  };
}
