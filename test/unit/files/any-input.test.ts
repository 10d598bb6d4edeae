import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MENU_LIMITS } from '../../../src/domain/menu/menu.ts';
import { FileError } from '../../../src/server/platform/files/file-error.ts';
import { read, workbook } from './support.ts';

const RUNS = { seed: 20_260_101, numRuns: 500 };
const SLOW = { timeout: 60_000 };

async function expectMenuOrRefusal(file: string | Uint8Array): Promise<void> {
  const menu = await read(file).catch((error: unknown) => {
    if (!(error instanceof FileError)) throw error;
  });
  expect(structuredClone(menu)).toEqual(menu);
  for (const { name, portions } of menu?.items ?? []) {
    expect(name).toMatch(/^[^\p{Cc}\p{Cs}]{1,200}$/u);
    expect(portions.length).toBeGreaterThan(0);
    expect(portions.length).toBeLessThanOrEqual(MENU_LIMITS.portionsPerItem);
    expect(portions.every(({ priceMinor }) => Number.isSafeInteger(priceMinor) && priceMinor >= 0)).toBe(true);
  }
}

test('arbitrary bytes give a menu or a FileError', SLOW, async () => {
  await fc.assert(fc.asyncProperty(fc.uint8Array({ maxLength: 400, size: 'max' }), expectMenuOrRefusal), RUNS);
});

test('so does a jumble of what menus are made of', SLOW, async () => {
  const known = [
    'Name',
    'Price',
    'Size',
    'Category',
    'Half',
    'Swiggy',
    'GST',
    'Tea',
    'Total',
    '20',
    '1.234',
    '5/9',
    '-',
    '"',
    '',
  ];
  const cell = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...known) },
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const table = fc.array(fc.array(cell, { maxLength: 5 }), { maxLength: 10 });
  const file = fc
    .tuple(table, fc.constantFrom(',', ';', '\t'))
    .map(([rows, by]) => rows.map((row) => row.join(by)).join('\n'));
  await fc.assert(fc.asyncProperty(file, expectMenuOrRefusal), { ...RUNS, numRuns: 2000 });
});

test('so does a workbook with a damaged byte', SLOW, async () => {
  const file = Uint8Array.from(
    await workbook({
      Menu: [
        ['Name', 'Price'],
        ['Tea', 20],
      ],
    }),
  );
  const damaged = fc.tuple(fc.nat(file.length - 1), fc.nat(255)).map(([at, byte]) => file.with(at, byte));
  await fc.assert(fc.asyncProperty(damaged, expectMenuOrRefusal), RUNS);
});
