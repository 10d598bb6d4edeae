import { existsSync, readFileSync } from 'node:fs';

// Most of these public menus and sales have no licence, so they are kept outside the project.
const FOLDER = new URL('../../../shared/data/', import.meta.url);

export const dataIsAbsent = !existsSync(FOLDER);
export const SKIP_NOTE = dataIsAbsent ? ' (skipped: the public data is absent)' : '';

export function readData(path) {
  return readFileSync(new URL(path, FOLDER));
}

/** Items, categories, the sum of first prices and the sum of all prices, as published with the files. */
export const PUBLIC_MENUS = [
  ['menus/el-classico-inr.csv', [66, 7, 944_000, 1_069_700]],
  ['menus/lily-cafe-inr-items.csv', [59, 12, 1_108_000, 1_108_000]],
  ['menus/nashik-delivery-inr.csv', [44, 14, 1_416_000, 1_416_000]],
  ['menus/frites-and-co-eur.csv', [58, 7, 45_810, 45_810]],
  ['menus/cavodoro-greek-eur.csv', [166, 17, 156_340, 156_340]],
  ['menus/mega-lanches-brl.csv', [38, 2, 125_894, 125_894]],
  ['menus/fior-di-pizza-eur.xlsx', [53, 5, 40_800, 40_800 + 85_750]],
  ['menus/little-jo-semicolon-eur.csv', [12, 6, 2_900, 2_900]],
  ['orders/maven-restaurant-menu_items.csv', [32, 4, 42_515, 42_515]],
];
