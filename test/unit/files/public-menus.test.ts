import { stringify } from 'csv-stringify/sync';
import { describe, expect, test } from 'vitest';
import { sumBy } from '../../../src/domain/money/arithmetic.ts';
import type { MenuFile } from '../../../src/server/modules/menu/import/menu-file.ts';
import { readSheets } from '../../../src/server/platform/files/read-sheets.ts';
import { dataIsAbsent, PUBLIC_MENUS, readData, SKIP_NOTE } from '../../support/shared-data.ts';
import { read, workbook } from './support.ts';

function figures({ items }: MenuFile): number[] {
  return [
    items.length,
    new Set(items.map((item) => item.category)).size,
    sumBy(items, (item) => item.portions[0]?.priceMinor ?? 0),
    sumBy(items, (item) => sumBy(item.portions, (portion) => portion.priceMinor)),
  ];
}

async function cellsOf(path: string): Promise<string[][]> {
  const [sheet] = await readSheets(readData(path));
  return sheet?.rows.map((row) => row.cells) ?? [];
}

describe.skipIf(dataIsAbsent).each(PUBLIC_MENUS)(`%s${SKIP_NOTE}`, (path, truth) => {
  test('imports whole with no mapping', async () => {
    const menu = await read(readData(path));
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
});
