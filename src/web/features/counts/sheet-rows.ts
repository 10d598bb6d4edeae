import { lineKey } from '../../../domain/counts/count.ts';
import type { Measured } from '../../../domain/stock/ingredient.ts';
import { fromAmount, toAmount } from '../../../domain/stock/quantity.ts';
import type { CountSheet, SheetLine } from '../../../protocol/routes/counts.ts';
import type { StockItem } from '../../platform/stock.ts';
import { amountsOf, type KeptLine, type Typed } from './outbox.ts';

/** A line as the server has it, and this device's newer figure for it. */
export interface SheetRow {
  key: string;
  line: SheetLine;
  kept: KeptLine | undefined;
}

export function measuredOf({ name, unit, packs, shown_in }: SheetLine): Measured {
  const sized = packs.map((pack) => ({ ...pack, quantity: fromAmount({ name, unit, packs: [] }, pack.quantity) }));
  return { name, unit, packs: sized, shownIn: shown_in };
}

/** A line that is to be counted again starts empty, so that the first figure is not simply copied. */
export function typedIn({ line, kept }: Omit<SheetRow, 'key'>): Typed {
  if (kept) return kept.typed;
  const typed = new Map<string, number>();
  for (const { unit, quantity } of line.recount ? [] : line.amounts) typed.set(unit, (typed.get(unit) ?? 0) + quantity);
  return Object.fromEntries([...typed].map(([unit, quantity]) => [unit, String(Number(quantity.toFixed(6)))]));
}

export function isCounted(row: SheetRow): boolean {
  return amountsOf(typedIn(row)).length > 0;
}

/** Its packs from the largest down, then its own unit for what is loose, unless a pack such as a peg does for that. */
export function boxesOf({ unit, packs, shown_in }: SheetLine, typed: Typed): string[] {
  const names = [...packs].sort((a, b) => b.quantity - a.quantity).map(({ name }) => name);
  const hasLoosePack = names.length > 1 && names.at(-1) === shown_in;
  return [...new Set([...names, ...(hasLoosePack ? [] : [unit]), ...Object.keys(typed)])];
}

/** For something found where the count did not expect it. */
export function blankLine(item: StockItem, place: { id: string; name: string }): SheetLine {
  const { id, name, category, unit, shownIn } = item;
  return {
    ...{ item_id: id, name, category, unit, shown_in: shownIn, place_id: place.id, place_name: place.name },
    packs: item.packs.map((pack) => ({ name: pack.name, quantity: toAmount(item, pack.quantity) })),
    ...{ on_hand: null, amounts: [], counted_at: null, counted_by: null, recount: false },
  };
}

export function rowsOf(sheet: CountSheet, added: readonly SheetLine[], kept: readonly KeptLine[]): SheetRow[] {
  const newer = kept.filter(({ countId, savedIn = Infinity }) => countId === sheet.id && savedIn > sheet.revision);
  const own = new Map(newer.map((line) => [lineKey(line.itemId, line.placeId), line]));
  // What was added here stays at the top once the server has it, and does not jump from under the finger.
  const lines = new Map([...added, ...sheet.lines].map((line) => [lineKey(line.item_id, line.place_id), line]));
  return [...lines].map(([key, line]) => ({ key, line, kept: own.get(key) }));
}
