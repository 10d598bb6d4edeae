import type { MenuItemView } from '../../../../protocol/routes/menu.ts';
import type { MenuView } from '../use-menu.ts';

/** Only Latin and Greek accents go: the vowel signs of Indian scripts are marks too, and must stay. */
function fold(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}

/** Sorts and folds once, so that each key press only filters. Every word must be in a name, the category or the code. */
export function itemFinder({ items, categories }: MenuView): (search: string) => MenuItemView[] {
  const places = new Map(categories.map(({ id }, place) => [id, place]));
  const entries = items
    .toSorted((a, b) => (places.get(a.category_id) ?? 0) - (places.get(b.category_id) ?? 0))
    .map((item) => ({
      item,
      text: fold(`${item.name} ${item.second_name ?? ''} ${item.category} ${item.short_code ?? ''}`),
    }));
  return (search) => {
    const words = fold(search).split(/\s+/);
    return entries.filter(({ text }) => words.every((word) => text.includes(word))).map(({ item }) => item);
  };
}
