import { existsSync, readFileSync } from 'node:fs';
import { stringify } from 'csv-stringify/sync';
import { describe, expect, test } from 'vitest';
import { sumBy } from '../../../src/domain/money/arithmetic.ts';
import type { MenuFile } from '../../../src/server/modules/menu/import/menu-file.ts';
import { readSheets } from '../../../src/server/platform/files/read-sheets.ts';
import { read, workbook } from './support.ts';

// Most of these menus have no licence, so they are kept outside the project.
const DATA = new URL('../../../../shared/data/', import.meta.url);
const isAbsent = !existsSync(DATA);

/** Items, categories, the sum of first prices and the sum of all prices, as published with the files. */
const MENUS: [string, number[]][] = [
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

function figures({ items }: MenuFile): number[] {
  return [
    items.length,
    new Set(items.map((item) => item.category)).size,
    sumBy(items, (item) => item.portions[0]?.priceMinor ?? 0),
    sumBy(items, (item) => sumBy(item.portions, (portion) => portion.priceMinor)),
  ];
}

async function cellsOf(path: string): Promise<string[][]> {
  const [sheet] = await readSheets(readFileSync(new URL(path, DATA)));
  return sheet?.rows.map((row) => row.cells) ?? [];
}

describe.skipIf(isAbsent).each(MENUS)(
  `%s${isAbsent ? ' (skipped: the public menus are absent)' : ''}`,
  (path, truth) => {
    test('imports whole with no mapping', async () => {
      const menu = await read(readFileSync(new URL(path, DATA)));
      expect(figures(menu)).toEqual(truth);
      expect(menu.skipped).toEqual([]);
    });

    test('imports the same when saved in other ways', async () => {
      const rows = await cellsOf(path);
      const titled = [['Our menu, spring edition'], [], ...rows].map((row) => ['', ...row]);
      const typed = rows.map((row) => row.map((cell) => (/^\d+(\.\d+)?$/.test(cell) ? Number(cell) : cell)));
      const files = [
        stringify(titled, { delimiter: ';', record_delimiter: 'windows' }),
        Buffer.from(`\ufeff${stringify(rows, { delimiter: '\t' })}`, 'utf16le'),
        await workbook({ Sheet1: typed }),
      ];
      for (const file of files) expect(figures(await read(file))).toEqual(truth);
    });

    test('gives the same items and prices by content alone', async () => {
      const [header = [], ...body] = await cellsOf(path);
      const meaningless = header.map((_, column) => `Field ${column + 1}`);
      const names = (await read(stringify([header, ...body]))).items.map((item) => item.name);
      for (const rows of [body, [meaningless, ...body]]) {
        const menu = await read(stringify(rows));
        expect(figures(menu).slice(2)).toEqual(truth.slice(2));
        expect(menu.items.map((item) => item.name)).toEqual(names);
      }
    });
  },
);
