import type { Portion } from '../../../domain/menu/menu.ts';
import { WHOLE_PPM } from '../../../domain/money/arithmetic.ts';
import { RECIPE_LIMITS, type RecipeLine, type Removal } from '../../../domain/recipes/recipe.ts';
import type { Ingredient } from '../../../domain/stock/ingredient.ts';
import { formatQuantity } from '../../../domain/stock/quantity.ts';
import { ONE, scaleQuantity } from '../../../domain/stock/units.ts';
import type { Notes } from '../../platform/files/notes.ts';
import { quoted } from '../../platform/files/table.ts';
import { ingredientNamed, keyOf, RowFault } from './plan.ts';
import { amountIn, measureOut, type Spot } from './quantities.ts';
import type { Cells, FileRow, StockFile } from './reading/read-stock-file.ts';
import { readEffect, type Subject } from './recipe-subjects.ts';

/** What a file says of a dish itself, or of one of its portions. */
export interface Part {
  lines: RecipeLine[];
  timesPpm?: number;
  /** As its first line has it. */
  serves?: string | undefined;
}

/** All that a file says of one subject. */
export interface Draft {
  subject: Subject;
  rows: number[];
  /** The first that could not be used. */
  badRow?: number;
  parts: Map<Portion | null, Part>;
  removes: Removal[];
  notNeeded?: true;
  yields?: Omit<RecipeLine, 'ingredientId'>;
}

export interface Context {
  file: StockFile;
  ingredients: ReadonlyMap<string, Ingredient>;
  notes: Notes;
}

const DITTO = /^(?:["”″〃]|''|,,|-?do-?|ditto|same)$/i;
const SERVINGS = /^(?:|portions?|plates?|servings?|serves|pax|covers?|persons?|people)$/i;
const COUNTED = { name: 'portions', unit: 'piece', packs: [] } as const;

/** A dish is often named on only the first of its rows, and so is all that describes it. */
export function filledDown(rows: readonly FileRow[]): FileRow[] {
  let above: Cells = {};
  return rows.map((row) => {
    const { dish: written, ...own } = row.cells;
    const dish = written === undefined || DITTO.test(written) ? undefined : written;
    const isSame = dish === undefined || keyOf(dish) === keyOf(above.dish ?? '');
    const differs = (field: 'type' | 'category' | 'id'): boolean =>
      own[field] !== undefined && own[field] !== above[field];
    const continues = dish === undefined || (isSame && !differs('type') && !differs('category') && !differs('id'));
    const { type, category, id, portion } = above;
    const isSamePortion = own.portion === portion || (dish === undefined && own.portion === undefined);
    const inherited = continues ? { type, category, id, ...(isSamePortion && { portion, yield: above.yield }) } : {};
    above = { ...inherited, ...own, dish: dish ?? above.dish };
    return { ...row, cells: above };
  });
}

/** In millionths. */
function countIn(cell: string, units: RegExp, spot: Spot): number {
  const amount = amountIn(cell);
  const count = units.test(amount.unit) && measureOut(COUNTED, { ...amount, unit: '' }, 'piece', spot).quantity;
  if (!count) throw new RowFault(`${quoted(cell)} is not a number of portions`);
  return count;
}

function lineIn(
  ingredient: Ingredient,
  cells: Cells,
  { kind }: Subject,
  spot: Spot,
  { file, notes }: Context,
): RecipeLine {
  const { name, unit: own } = ingredient;
  if (!cells.quantity) throw new RowFault(`${name} has no quantity`);
  const amount = amountIn(cells.quantity);
  const stated = amount.unit || (cells.unit ?? file.units.quantity);
  const { quantity: written, unit } = measureOut(ingredient, amount, stated ?? own, spot);
  if (!stated && own !== 'piece') {
    // A bare 50 of something kept in kg is far likelier to be grams.
    if (kind !== 'batch' && (own === 'kg' || own === 'l') && written >= 1000 * ONE) {
      throw new RowFault(
        `${quoted(cells.quantity)} of ${name} has no unit, and would be read as ${formatQuantity(ingredient, written)}`,
      );
    }
    notes.add('A quantity with no unit is read in the unit that its ingredient is kept in', spot.row);
  }
  const serves = kind !== 'batch' && cells.yield ? countIn(cells.yield, SERVINGS, spot) : ONE;
  if (serves !== ONE) notes.add('Quantities are divided by the portions that the recipe makes', spot.row);
  const quantity = scaleQuantity(written, ONE, serves);
  const most = kind === 'batch' ? RECIPE_LIMITS.batchQuantity : RECIPE_LIMITS.dishQuantity;
  if (quantity === 0) throw new RowFault(`The quantity of ${name} must be above zero`);
  if (quantity > most) throw new RowFault(`A recipe can have at most ${formatQuantity(ingredient, most)} of ${name}`);
  return { ingredientId: ingredient.id, quantity, unit };
}

function addYield(draft: Draft, cell: string, spot: Spot, { file, ingredients }: Context): void {
  const made = ingredientNamed(ingredients, draft.subject.name);
  const amount = amountIn(cell);
  const unit = amount.unit || (file.units.yield ?? (made.unit === 'piece' ? made.unit : ''));
  if (!unit) throw new RowFault(`The yield of ${made.name} has no unit. Write it as "${cell} ${made.unit}"`);
  const yields = measureOut(made, amount, unit, spot);
  if (yields.quantity === 0 || yields.quantity > RECIPE_LIMITS.batchQuantity) {
    throw new RowFault(
      `The yield must be above zero, and at most ${formatQuantity(made, RECIPE_LIMITS.batchQuantity)}`,
    );
  }
  if (draft.yields && draft.yields.quantity !== yields.quantity)
    throw new RowFault(`${made.name} has two different yields`);
  draft.yields = yields;
}

export function addRow(draft: Draft, portion: Portion | null, { number, cells }: FileRow, context: Context): void {
  const { subject } = draft;
  const spot = { decimal: context.file.decimal, row: number };
  const effect = cells.effect === undefined ? 'adds' : readEffect(cells.effect);
  if (!effect)
    throw new RowFault(`${quoted(cells.effect ?? '')} is not an effect. Use "Leaves out" or "Needs no recipe"`);
  const part = (): Part => draft.parts.set(portion, draft.parts.get(portion) ?? { lines: [] }).get(portion) as Part;
  if (subject.kind === 'batch' && cells.yield) addYield(draft, cells.yield, spot, context);

  if (effect === 'not_needed') {
    if (subject.kind === 'batch') throw new RowFault('A sub-recipe needs its ingredients');
    draft.notNeeded = true;
  } else if (cells.times) {
    if (!portion || cells.ingredient)
      throw new RowFault('"Times the dish" goes with a portion, on a row with no ingredient');
    part().timesPpm = countIn(cells.times, /^[x×]?$/i, spot);
    if ((part().timesPpm ?? 0) > RECIPE_LIMITS.times * WHOLE_PPM)
      throw new RowFault(`A portion is at most ${RECIPE_LIMITS.times} times its dish`);
  } else if (cells.ingredient || cells.quantity) {
    const ingredient = ingredientNamed(context.ingredients, cells.ingredient);
    const line = (): RecipeLine => lineIn(ingredient, cells, subject, spot, context);
    if (effect === 'adds') {
      const own = part();
      if (own.lines.length === 0) own.serves = cells.yield;
      if (subject.kind !== 'batch' && own.serves !== cells.yield) {
        throw new RowFault(`Give the portions that ${subject.name} makes once, on its first row`);
      }
      own.lines.push(line());
    } else if (subject.kind === 'option') draft.removes.push(cells.quantity ? line() : { ingredientId: ingredient.id });
    else throw new RowFault('Only an option can leave an ingredient out');
  }

  const { lines = [], timesPpm } = draft.parts.get(portion) ?? {};
  if (Math.max(lines.length, draft.removes.length) > RECIPE_LIMITS.lines)
    throw new RowFault(`A recipe has at most ${RECIPE_LIMITS.lines} ingredients`);
  if (timesPpm && lines.length > 0)
    throw new RowFault('A portion has its own ingredients or is so many times the dish, not both');
  if (draft.notNeeded && draft.parts.size + draft.removes.length > 0)
    throw new RowFault('Something that needs no recipe can have no ingredients');
}
