import { type Ingredient, nameKey } from './ingredient.ts';

/** Those with every word in their name or category. Names that begin with the text come first. */
export function searchIngredients<Item extends Pick<Ingredient, 'name' | 'category'>>(
  items: readonly Item[],
  text: string,
): Item[] {
  const key = nameKey(text);
  if (key === '') return [...items];
  const words = key.split(' ');
  const begins = ({ name }: Item): number => Number(nameKey(name).startsWith(key));
  return items
    .filter(({ name, category }) => words.every((word) => nameKey(`${name} ${category}`).includes(word)))
    .sort((a, b) => begins(b) - begins(a));
}
