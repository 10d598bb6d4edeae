import { MENU_LIMITS } from '../../../domain/menu/menu.ts';
import { type Ingredient, ingredientFault, type Measured, STOCK_LIMITS } from '../../../domain/stock/ingredient.ts';
import { unitSize } from '../../../domain/stock/quantity.ts';
import {
  dimensionOf,
  LARGE_UNITS,
  type Measure,
  measureNamed,
  ONE,
  UNITS,
  type Unit,
} from '../../../domain/stock/units.ts';
import type { Notes } from '../../platform/files/notes.ts';
import { cleanText, quoted } from '../../platform/files/table.ts';
import { newId } from '../../platform/ids.ts';
import { fitting, keyOf, RowFault } from './plan.ts';
import { daysIn, exactText, measureOut, type Spot } from './quantities.ts';
import type { Cells } from './reading/read-stock-file.ts';
import { containerName, isContainer, packTexts, splitPack, type WrittenPack } from './reading/written.ts';

const CATEGORY_LENGTH = 60;

export function packsText(ingredient: Measured): string {
  return ingredient.packs
    .map(({ name, quantity }) => `${name} = ${exactText(ingredient, quantity, ingredient.unit)}`)
    .join('; ');
}

export function keptIn(measure: Measure): Unit {
  return UNITS.find((unit) => unit === measure) ?? LARGE_UNITS[dimensionOf(measure)];
}

export function newIngredient(name: string, unit: Unit): Ingredient {
  const blank = { category: '', packs: [], shownIn: null, shelfLifeDays: null, archived: false };
  return { ...blank, id: newId(), name: fitting(name, MENU_LIMITS.nameLength, 'name'), unit };
}

/** A unit of "bottle" beside a pack size of "750 ml" are one pack. */
function packsIn(
  { unit = '', packs = '' }: Cells,
  was: Ingredient | undefined,
  note: (remark: string) => void,
): WrittenPack[] {
  const inUnit = /\d/.test(unit) ? splitPack(unit) : null;
  const listed = (was && cleanText(packsText(was)) === packs ? [] : packTexts(packs)).flatMap((text) => {
    const pack = splitPack(text);
    if (!pack && !measureNamed(text)) note('A pack with no size is left out. Write it as "tin = 15 l"');
    return pack ?? [];
  });
  const unnamed = isContainer(unit) ? containerName(unit) : 'pack';
  return [...(inUnit ? [inUnit] : []), ...listed].map((pack) => ({ ...pack, name: pack.name || unnamed }));
}

function unitOf(cells: Cells, packs: readonly WrittenPack[], was: Ingredient | undefined): Unit {
  const { unit = '' } = cells;
  const stated = measureNamed(unit);
  if (was && unit !== '' && unitSize(was, unit) !== null) {
    return stated && keptIn(stated) === stated && dimensionOf(stated) === dimensionOf(was.unit)
      ? keptIn(stated)
      : was.unit;
  }
  const [inPack] = packs.flatMap(({ size }) => measureNamed(size.unit) ?? []);
  const isUnderstood = stated || unit === '' || isContainer(unit) || (/\d/.test(unit) && splitPack(unit));
  if (!isUnderstood)
    throw new RowFault(`${quoted(unit)} is not a unit. Use kg, g, l, ml, piece or a pack such as "15 l tin"`);
  const measure = stated ?? (unit === '' && was ? was.unit : inPack) ?? (isContainer(unit) ? 'piece' : null);
  if (!measure) throw new RowFault('It has no unit');
  if (was && dimensionOf(measure) !== dimensionOf(was.unit)) {
    throw new RowFault(`${was.name} is kept in ${was.unit}, and a file cannot change that to ${quoted(unit)}`);
  }
  return was?.unit ?? keptIn(measure);
}

function withPack(ingredient: Ingredient, name: string, quantity: number): Ingredient {
  const held = ingredient.packs.find((pack) => keyOf(pack.name) === keyOf(name));
  const pack = { name: held?.name ?? fitting(name, STOCK_LIMITS.packNameLength, "pack's name"), quantity };
  return {
    ...ingredient,
    packs: held ? ingredient.packs.map((one) => (one === held ? pack : one)) : [...ingredient.packs, pack],
  };
}

/** A blank cell leaves what the ingredient had, and packs are added to its own. */
export function ingredientIn(
  name: string,
  cells: Cells,
  was: Ingredient | undefined,
  spot: Spot,
  notes: Notes,
): Ingredient {
  const note = (remark: string): void => notes.add(remark, spot.row);
  const packs = packsIn(cells, was, note);
  const unit = unitOf(cells, packs, was);
  let ingredient = was ? { ...was, unit } : newIngredient(name, unit);
  for (const pack of packs) {
    const measure = measureNamed(pack.size.unit);
    if (measure && unitSize(ingredient, measure) === null) {
      note(`A pack measured in ${measure} is left out, as its ingredient is kept in ${unit}`);
      continue;
    }
    ingredient = withPack(ingredient, pack.name, measureOut(ingredient, pack.size, cells.unit ?? unit, spot).quantity);
  }
  const { unit: written = '', category, shown_in, shelf_life } = cells;
  const container = isContainer(written) ? containerName(written) : undefined;
  if (container && unit === 'piece' && unitSize(ingredient, container) === null) {
    ingredient = withPack(ingredient, container, ONE);
    note(`With no size given, each ${container} is kept as one piece`);
  }

  const shown = shown_in ?? (was ? undefined : container);
  const shownPack = ingredient.packs.find((pack) => keyOf(pack.name) === keyOf(shown ?? ''));
  if (shownPack) ingredient.shownIn = shownPack.name;
  else if (shown_in && !measureNamed(shown_in)) note('"Counted in" is left out, as it names none of the packs');
  if (category && category !== cleanText(ingredient.category)) {
    ingredient.category = fitting(category, CATEGORY_LENGTH, 'category');
  }
  const days = shelf_life ? daysIn(shelf_life) : null;
  if (days && days <= STOCK_LIMITS.shelfLifeDays) ingredient.shelfLifeDays = days;
  else if (shelf_life && days !== 0)
    note(`A shelf life is left out unless it is 1 to ${STOCK_LIMITS.shelfLifeDays} days`);

  const fault = ingredientFault(ingredient);
  if (fault) throw new RowFault(fault.message);
  return ingredient;
}
