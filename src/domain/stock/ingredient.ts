import { dimensionOf, measureNamed, type Unit } from './units.ts';

export const STOCK_LIMITS = {
  ingredients: 5000,
  packs: 12,
  packNameLength: 30,
  shelfLifeDays: 3650,
  places: 50,
  batchCodeLength: 40,
  /** Open batches of one ingredient at one outlet. More are joined to the batch that expires just before them. */
  batches: 200,
  linesInMove: 200,
} as const;

/** A unit of one ingredient's own: a tin of 15 l, a peg of 30 ml. */
export interface Pack {
  name: string;
  quantity: number;
}

/** All that it takes to read and write an ingredient's quantities. */
export interface Measured {
  name: string;
  unit: Unit;
  packs: readonly Pack[];
  /** The pack in which its quantities are shown. */
  shownIn?: string | null;
}

export interface Ingredient extends Measured {
  id: string;
  category: string;
  shownIn: string | null;
  /** What comes in with no expiry date expires this long after. */
  shelfLifeDays: number | null;
  archived: boolean;
}

/** Names that differ only in case or spacing are one name. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
}

/** A pack may be called by another kind's measure, which says how the two convert: a piece of paneer is 200 g. */
export function ingredientFault({ name, unit, packs, shownIn }: Measured): { field: string; message: string } | null {
  const fault = (message: string): { field: string; message: string } => ({ field: 'packs', message });
  if (packs.length > STOCK_LIMITS.packs) return fault(`${name} can have at most ${STOCK_LIMITS.packs} packs`);
  const seen = new Set<string>();
  for (const pack of packs) {
    const measure = measureNamed(pack.name);
    const key = measure ?? nameKey(pack.name);
    if (measure && dimensionOf(measure) === dimensionOf(unit)) {
      return fault(`“${pack.name}” is a unit already, so a pack of ${name} needs another name`);
    }
    if (seen.has(key)) return fault(`${name} has two packs called “${pack.name}”`);
    if (pack.quantity <= 0) return fault(`The pack “${pack.name}” of ${name} must hold something`);
    seen.add(key);
  }
  if (shownIn && !packs.some((pack) => pack.name === shownIn)) {
    return { field: 'shown_in', message: `${name} has no pack called “${shownIn}” to be shown in` };
  }
  return null;
}
