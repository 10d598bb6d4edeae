import type { StockFileKind } from '../../../domain/stock-files/fields.ts';

interface Kind {
  label: string;
  /** What the preview counts. */
  noun: string;
  advice: string;
  template: string;
  /** A few rows as somebody might write them, under their header. */
  example: readonly (readonly string[])[];
  page: { path: string; label: string };
}

export const KINDS: Record<StockFileKind, Kind> = {
  ingredients: {
    label: 'Ingredients',
    noun: 'ingredient',
    advice: 'A name and a unit are enough. Those that you have are updated, and none is removed.',
    template: 'The template has three examples to write over.',
    example: [
      ['Ingredient', 'Unit', 'Par level'],
      ['Paneer', 'kg', '10'],
      ['Sunflower oil', '15 l tin', '3 tins'],
      ['Eggs', 'nos', '180'],
    ],
    page: { path: '/stock', label: 'See stock' },
  },
  'opening-stock': {
    label: 'Opening stock',
    noun: 'ingredient',
    advice: 'What is on this outlet’s shelves now. It is entered once for each ingredient; after that, count it.',
    template: 'The template lists your ingredients, ready for their quantities.',
    example: [
      ['Ingredient', 'Quantity', 'Cost'],
      ['Paneer', '4.5 kg', '320'],
      ['Sunflower oil', '2 tins', '1,950/tin'],
      ['Eggs', '90', '6.50'],
    ],
    page: { path: '/stock', label: 'See stock' },
  },
  recipes: {
    label: 'Recipes',
    noun: 'recipe',
    advice: 'One row for each ingredient of a dish. Import the menu and the ingredients first.',
    template: 'The template lists the dishes that have no recipe yet.',
    example: [
      ['Dish', 'Ingredient', 'Quantity'],
      ['Paneer Tikka', 'Paneer', '200 gm'],
      ['', 'Sunflower oil', '15 ml'],
      ['Omelette', 'Eggs', '2 pcs'],
    ],
    page: { path: '/recipes', label: 'See recipes' },
  },
  suppliers: {
    label: 'Suppliers',
    noun: 'supplier',
    advice: 'A name is enough. Those that you have are updated, and none is removed.',
    template: 'The template has an example to write over.',
    example: [
      ['Supplier', 'Address', 'Terms'],
      ['Sample Dairy', '1 Sample Street', '15 days'],
      ['Sample Greens', '2 Sample Street', 'Cash'],
    ],
    page: { path: '/purchasing/suppliers', label: 'See suppliers' },
  },
};
