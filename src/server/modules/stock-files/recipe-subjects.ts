import type { Menu, Portion } from '../../../domain/menu/menu.ts';
import type { Recipe } from '../../../domain/recipes/recipe.ts';
import type { Ingredient } from '../../../domain/stock/ingredient.ts';
import { quoted } from '../../platform/files/table.ts';
import { phraseReader } from '../../platform/files/words.ts';
import { keyOf, RowFault } from './plan.ts';
import type { Cells } from './reading/read-stock-file.ts';

/** Something that can have a recipe. */
export interface Subject {
  kind: Recipe['kind'];
  id: string;
  name: string;
  /** A dish's category, or an option's group. */
  category: string;
  portions: readonly Portion[];
}

export const TYPE_LABELS = { item: 'Dish', option: 'Option', batch: 'Sub-recipe' } as const;
export const EFFECT_LABELS = { removes: 'Leaves out', not_needed: 'Needs no recipe' } as const;

export const readType = phraseReader<Recipe['kind']>([
  ['item', 'dish, item, menu item'],
  ['option', 'option, add-on, modifier'],
  ['batch', 'sub-recipe, batch, prep, semi-finished'],
]);

export const readEffect = phraseReader<'adds' | keyof typeof EFFECT_LABELS>([
  ['adds', 'adds, add, uses'],
  ['removes', 'leaves out, leave out, removes, remove, without'],
  ['not_needed', 'needs no recipe, not needed, no recipe'],
]);

export function subjectsOf(menu: Menu, made: Iterable<Ingredient>): Subject[] {
  const categories = new Map(menu.categories.map(({ id, name }) => [id, name]));
  return [
    ...menu.items.map(
      ({ id, name, categoryId, portions }): Subject => ({
        kind: 'item',
        id,
        name,
        category: categories.get(categoryId) ?? '',
        portions,
      }),
    ),
    ...menu.optionGroups.flatMap((group) =>
      group.options.map(({ id, name }): Subject => ({ kind: 'option', id, name, category: group.name, portions: [] })),
    ),
    ...[...made].map(({ id, name }): Subject => ({ kind: 'batch', id, name, category: '', portions: [] })),
  ];
}

export function namesakesOf(subjects: readonly Subject[]): (name: string) => Subject[] {
  const named = new Map<string, Subject[]>();
  for (const subject of subjects) {
    const key = keyOf(subject.name);
    named
      .set(key, named.get(key) ?? [])
      .get(key)
      ?.push(subject);
  }
  return (name) => named.get(keyOf(name)) ?? [];
}

function narrowed(subjects: Subject[], fits: (subject: Subject) => boolean): Subject[] {
  const some = subjects.filter(fits);
  return some.length > 0 ? some : subjects;
}

/** With no type given, a name means a dish before an option, and either before a sub-recipe unless it yields a measure. */
export function findSubject(
  namesakes: (name: string) => Subject[],
  { dish = '', type = '', category = '', id, portion }: Cells,
  yieldsMeasure: boolean,
): { subject: Subject; portion: string | undefined } {
  const [, bare, inName] = (namesakes(dish).length === 0 && /^(.+?)\s*(?:\(| - )\s*([^()]+)\)?$/.exec(dish)) || [];
  const kind = readType(type);
  let found = namesakes(bare ?? dish).filter(
    (one) => (kind ?? one.kind) === one.kind && (!bare || one.kind === 'item'),
  );
  found = narrowed(found, (one) => one.id === id);
  found = narrowed(found, (one) => category !== '' && keyOf(one.category) === keyOf(category));
  found = narrowed(found, (one) => yieldsMeasure && one.kind === 'batch');
  const [subject, another] = found.filter((one) => one.kind === found[0]?.kind);
  if (!subject) {
    throw new RowFault(`${quoted(dish)} is not on the menu. A sub-recipe needs a yield, such as "5 kg"`);
  }
  if (another)
    throw new RowFault(
      `More than one ${TYPE_LABELS[subject.kind].toLowerCase()} is called ${quoted(dish)}. Give its category, or start from the template`,
    );
  return { subject, portion: inName ?? portion };
}

/** Null for the dish's own recipe, which a portion without one takes. */
export function portionNamed({ name: dish, portions }: Subject, name: string | undefined): Portion | null {
  if (name === undefined) return null;
  const tight = (text: string): string => keyOf(text).replaceAll(' ', '');
  const portion = portions.find((one) => tight(one.name) === tight(name));
  if (portion) return portion;
  if (portions.length <= 1 && /^(?:regular|full|standard|default|1|1 ?(?:plate|portion))$/i.test(name)) return null;
  const known = portions.flatMap((one) => one.name || []).join(', ');
  throw new RowFault(`${dish} has no portion called ${quoted(name)}${known && `. It has: ${known}`}`);
}
