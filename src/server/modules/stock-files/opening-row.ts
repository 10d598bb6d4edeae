import type { BatchKey } from '../../../domain/stock/batches.ts';
import { costOf, MAX_RATE, MAX_VALUE_MINOR, rateOf } from '../../../domain/stock/cost.ts';
import { type Ingredient, STOCK_LIMITS } from '../../../domain/stock/ingredient.ts';
import { divide, measureNamed, ONE } from '../../../domain/stock/units.ts';
import { settleFigure } from '../../platform/files/figures.ts';
import { quoted } from '../../platform/files/table.ts';
import { fitting, RowFault } from './plan.ts';
import { amountIn, measureOut, oneOf, type Spot } from './quantities.ts';
import type { Cells, FileRow, StockFile } from './reading/read-stock-file.ts';
import { splitPrice } from './reading/written.ts';

export interface Lot {
  quantity: number;
  /** Null with no cost. */
  rate: number | null;
  costMinor: number | null;
  batch: BatchKey | null;
}

/** A gram costs less than a paisa, so a price keeps all of its decimals: it is `digits ÷ scale` minor units. */
interface Price {
  digits: bigint;
  scale: bigint;
  per: string;
}

/** Null for a blank, and for the zero that other programs write in its place. */
function priceIn(cell: string | undefined, { decimal, row }: Spot): Price | null {
  if (cell === undefined) return null;
  const price = splitPrice(cell);
  if (!price) throw new RowFault(`${quoted(cell)} is not a cost`);
  const [whole = '', fraction = ''] = settleFigure(price.figure, decimal, row).split('.');
  const digits = BigInt(whole + fraction) * 100n;
  if (digits === 0n) return null;
  if (price.figure.negative) throw new RowFault(`The cost ${quoted(cell)} is below zero`);
  return { digits, scale: 10n ** BigInt(fraction.length), per: price.per };
}

/** Beside "250 gm" of something kept in kg, a bare rate could be for either. */
function pricedBy(ingredient: Ingredient, cells: Cells, { units }: StockFile, spot: Spot): string {
  const stated = units.unit_cost ?? cells.unit;
  if (stated) return stated;
  const counted = amountIn(cells.quantity ?? '0').unit || units.quantity || ingredient.unit;
  const measure = measureNamed(counted);
  if (measure === ingredient.unit || (!measure && !/[\d\s]/.test(counted))) return counted;
  const { unit } = oneOf(ingredient, counted, spot);
  throw new RowFault(
    `It is not clear what the cost of ${ingredient.name} is for. Write it as "${cells.unit_cost}/${measure ? ingredient.unit : unit}", or add a Unit column`,
  );
}

function costsIn(
  ingredient: Ingredient,
  quantity: number,
  cells: Cells,
  file: StockFile,
  spot: Spot,
): Pick<Lot, 'rate' | 'costMinor'> {
  const [each, total] = [priceIn(cells.unit_cost, spot), priceIn(cells.value, spot)];
  if (total && quantity === 0) throw new RowFault(`${ingredient.name} has a value, and no quantity`);
  const statedMinor = total ? divide(total.digits, total.scale) : null;
  const tooLarge = new RowFault(`The cost of ${ingredient.name} is more than can be kept`);
  if ((statedMinor ?? 0) > MAX_VALUE_MINOR) throw tooLarge;
  let rate = statedMinor === null ? null : rateOf(statedMinor, quantity);
  if (each) {
    const size = oneOf(ingredient, each.per || pricedBy(ingredient, cells, file, spot), spot).quantity;
    rate = divide(each.digits * BigInt(ONE) ** 2n, each.scale * BigInt(size));
  }
  if (rate === null) return { rate, costMinor: null };
  if (rate > MAX_RATE || costOf(quantity, rate) > MAX_VALUE_MINOR) throw tooLarge;
  const costMinor = costOf(quantity, rate);
  // A rounded rate, or a total rounded to the rupee, is a little out.
  if (statedMinor !== null && Math.abs(statedMinor - costMinor) > Math.max(100, statedMinor / 50)) {
    throw new RowFault(
      `The quantity of ${ingredient.name} times its cost is not its value, ${quoted(cells.value ?? '')}`,
    );
  }
  return { rate, costMinor: statedMinor ?? costMinor };
}

function batchIn({ cells: { expiry, batch = '' }, expiresOn }: FileRow): BatchKey | null {
  if (expiry === undefined) return null;
  if (!expiresOn) throw new RowFault(`${quoted(expiry)} is not a date with a day, a month and a year`);
  return { code: fitting(batch, STOCK_LIMITS.batchCodeLength, 'batch'), expiresOn };
}

export function lotIn(ingredient: Ingredient, row: FileRow, file: StockFile): Lot {
  const { number, cells } = row;
  const spot = { decimal: file.decimal, row: number };
  const unit = cells.unit ?? file.units.quantity ?? ingredient.unit;
  const { quantity } = measureOut(ingredient, amountIn(cells.quantity ?? '0'), unit, spot);
  return { quantity, ...costsIn(ingredient, quantity, cells, file, spot), batch: batchIn(row) };
}
