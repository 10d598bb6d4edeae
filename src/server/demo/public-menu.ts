import { toMajor } from '../../domain/money/codec.ts';
import type { PublicMenuItem } from '../../protocol/routes/demo.ts';
import { demoMenu } from './menu.ts';

/** A short code is the id, which is then the same on every server and after every restart. */
export function publicDemoMenu(): PublicMenuItem[] {
  const { categories, items } = demoMenu();
  return items.map(({ shortCode, name, categoryId, diet, allergens, portions }) => ({
    id: shortCode ?? name,
    name,
    category: categories.find(({ id }) => id === categoryId)?.name ?? '',
    price: toMajor(portions[0].priceMinor),
    diet,
    allergens,
    portions: portions.map((portion) => ({ name: portion.name, price: toMajor(portion.priceMinor) })),
  }));
}
