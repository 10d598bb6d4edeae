import type { PriceMeaning } from '../../../../domain/history/import-fields.ts';
import { type NumberAt, THOUSAND } from './numbers.ts';
import type { Rows } from './usable-rows.ts';

/** Options and changes of price leave a few rows that fit the wrong reading. */
const CLEAR_MAJORITY = 4;

interface Seen {
  /** The quantity with which each figure was first seen. */
  figures: Map<number, number>;
  /** The same for each figure divided by its quantity. */
  shares: Map<number, number>;
}

/**
 * A price for one stays the same when an item is sold in another quantity, and a line's total keeps its proportion.
 * `none` is for a file in which no item is sold in two quantities, and `mixed` for one that shows both.
 */
export function priceMeaningShown(rows: Rows, figureAt: NumberAt): PriceMeaning | 'none' | 'mixed' {
  const seenByItem = new Map<string, Seen>();
  let [unit, lineTotal] = [0, 0];
  for (const at of rows.usable) {
    const [figure, quantity] = [Math.abs(figureAt(at) ?? 0), Math.abs(rows.quantityAt(at))];
    if (figure === 0) continue;
    const { written, menuPriceMinor } = rows.itemAt(at);
    let seen = seenByItem.get(written);
    if (!seen) {
      const listed: [number, number][] = menuPriceMinor === null ? [] : [[menuPriceMinor, THOUSAND]];
      seen = { figures: new Map(listed), shares: new Map(listed) };
      seenByItem.set(written, seen);
    }
    const share = Math.round((figure * THOUSAND) / quantity);
    const [sameFigure = quantity, sameShare = quantity] = [seen.figures.get(figure), seen.shares.get(share)];
    if (sameFigure !== quantity) unit += 1;
    else seen.figures.set(figure, quantity);
    if (sameShare !== quantity) lineTotal += 1;
    else seen.shares.set(share, quantity);
  }
  if (unit + lineTotal === 0) return 'none';
  if (unit >= CLEAR_MAJORITY * lineTotal) return 'unit';
  return lineTotal >= CLEAR_MAJORITY * unit ? 'line_total' : 'mixed';
}
