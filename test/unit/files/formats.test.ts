import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { lines, read, refusal, workbook } from './support.ts';

const TEXT = 'Name;Price\nCrème, brûlée;8,90 €\nThé;2\n';
const SHEET = 'xl/worksheets/sheet1.xml';

async function editedWorkbook(edit: (xml: string) => string): Promise<Uint8Array> {
  const parts = unzipSync(
    await workbook({
      Menu: [
        ['Name', 'Price'],
        ['Tea', 20],
        ['Bun', 15],
      ],
    }),
  );
  return zipSync({ ...parts, [SHEET]: strToU8(edit(strFromU8(parts[SHEET] ?? new Uint8Array()))) });
}

describe('text files', () => {
  const windows1252 = (text: string): Buffer => Buffer.from(text.replace('€', '\x80'), 'latin1');
  test.each(
    Object.entries({
      'UTF-8 with a byte-order mark': `\ufeff${TEXT}`,
      'UTF-16 LE': Buffer.from(`\ufeff${TEXT}`, 'utf16le'),
      'UTF-16 BE with no mark': Buffer.from(TEXT, 'utf16le').swap16(),
      'Windows-1252': windows1252(TEXT),
      'UTF-8 with a Windows-1252 row': Buffer.concat([Buffer.from(TEXT.slice(0, -6)), windows1252('Thé;2')]),
      'a million empty rows below': TEXT + ';\r\n'.repeat(1_000_000),
      'CR line ends': TEXT.replaceAll('\n', '\r'),
      tabs: TEXT.replaceAll(';', '\t'),
      'a sep= line': `sep=;\r\n${TEXT}`,
      'empty columns on both sides': TEXT.replace(/.+/g, ';;$&;;;'),
      'tabs and an empty first column': TEXT.replace(/.+/g, ';$&').replaceAll(';', '\t'),
      'padded, quoted cells': 'Name , Price\n "Crème, brûlée" , "8,90\u00a0€" \nThé , 2',
    }),
  )('reads %s', async (_, file) => {
    expect(lines(await read(file))).toEqual(['Crème, brûlée: 890', 'Thé: 200']);
  });

  test('stray quotes are text', async () => {
    expect(lines(await read('Name,Price\n12" Pizza,9\n"Big" Bun,2'))).toEqual(['12" Pizza: 900', '"Big" Bun: 200']);
  });

  test.each(['Name,Price\nTea,1\n"Bun,2\nJam,3', 'Name,Price\nTea,1\n"Bun,2\n"Jam",3'])(
    'a quote that would swallow rows is refused: %j',
    async (file) => {
      expect(await refusal(file)).toMatchObject({ code: 'unclosed_quote', message: expect.stringContaining('row 3') });
    },
  );
});

describe('workbooks', () => {
  test('numbers lose their noise, are never ambiguous, and a percent cell is its percentage', async () => {
    const rows = [[], ['Item', 'Price', 'Tax'], ['Tea', 0.1 + 0.2, { value: 0.07, format: '0%' }], ['Bun', 1.234, 5]];
    const menu = await read(await workbook({ Menu: rows }), { decimal: 'comma' });
    expect(menu.items).toMatchObject([{ row: 3, taxRatePpm: 70_000, portions: [{ priceMinor: 30 }] }]);
    expect(menu.skipped).toEqual([{ row: 4, reason: expect.stringContaining('two decimals') }]);
  });

  test('the menu is found behind a cover sheet, and another sheet can be asked for', async () => {
    const file = await workbook({
      Cover: [['Our menu'], ['Year', 2026]],
      Food: [
        ['Item', 'Price'],
        ['Dal', 90],
      ],
      Bar: [
        ['Item', 'Price'],
        ['Rum', 150],
      ],
    });
    const menu = await read(file);
    expect(menu).toMatchObject({ sheets: ['Cover', 'Food', 'Bar'], sheet: 'Food', headerRow: 1 });
    expect(menu.warnings.join()).toContain('"Bar"');
    expect(lines(await read(file, { sheet: 'bar' }))).toEqual(['Rum: 15000']);
    expect(await refusal(file, { sheet: 'Wine' })).toMatchObject({ code: 'sheet_not_found', field: 'sheet' });
  });

  test('a failed formula is reported, not taken for a blank', async () => {
    const file = await editedWorkbook((xml) => xml.replace('<c r="B3"><v>15</v>', '<c r="B3" t="e"><v>#REF!</v>'));
    expect((await read(file)).skipped).toEqual([{ row: 3, reason: expect.stringContaining('#REF!') }]);
  });

  test('cells need not carry their addresses', async () => {
    const file = await editedWorkbook((xml) => xml.replace(/ r="\w+"/g, ''));
    expect(lines(await read(file))).toEqual(['Tea: 2000', 'Bun: 1500']);
  });

  test('a far-off cell is refused before the sheet is laid out', async () => {
    const moved = (column: string, row: number): Promise<Uint8Array> =>
      editedWorkbook((xml) => xml.replace('r="B3"', `r="${column}${row}"`));
    expect(await refusal(await moved('XFD', 3))).toMatchObject({ code: 'too_many_columns' });
    expect(await refusal(await moved('B', 2_000_000_000))).toMatchObject({ code: 'too_many_rows' });
    expect(await refusal(await moved('IV', 1_000_000))).toMatchObject({ code: 'too_many_cells' });
  });

  test('an archive bomb is refused, even when it lies about its size', { timeout: 60_000 }, async () => {
    const bomb = Buffer.from(zipSync({ [SHEET]: new Uint8Array(210 * 1024 * 1024) }, { level: 1 }));
    expect(await refusal(bomb)).toMatchObject({ code: 'workbook_too_large', status: 413 });
    bomb.writeUInt32LE(100, 22);
    bomb.writeUInt32LE(100, bomb.lastIndexOf('PK\x01\x02') + 24);
    expect(await refusal(bomb)).toMatchObject({ code: 'workbook_too_large' });
  });

  test('a workbook cut short is refused', async () => {
    expect(await refusal((await editedWorkbook((xml) => xml)).subarray(0, 900))).toMatchObject({
      code: 'damaged_file',
    });
  });
});

describe('refusals', () => {
  const items = (count: number): string => Array.from({ length: count }, (_, n) => `Dish ${n},5`).join('\n');
  test.each<[string, string, () => string | Uint8Array]>([
    ['nothing', 'empty_file', () => ''],
    ['only separators', 'empty_file', () => '\ufeff,,\r\n \r\n'],
    ['only a header', 'no_rows', () => 'Name,Price\n'],
    ['a PDF', 'unsupported_file', () => '%PDF-1.7\n1 0 obj'],
    ['a PNG', 'unsupported_file', () => Buffer.from('89504e470d0a1a0a', 'hex')],
    ['an old Excel file', 'unsupported_file', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['an ODS file', 'unsupported_file', () => zipSync({ 'content.xml': strToU8('<office/>') })],
    ['binary data', 'unsupported_file', () => Uint8Array.from({ length: 2000 }, (_, n) => (n * 37) % 251)],
    ['over 50 MB', 'file_too_large', () => new Uint8Array(50 * 1024 * 1024 + 1)],
    ['a huge cell', 'cell_too_long', () => `Name,Price\n${'x'.repeat(40_000)},5`],
    ['300 columns', 'too_many_columns', () => 'a,'.repeat(300)],
    ['40 MB of Windows-1252', 'too_many_rows', () => Buffer.alloc(40_000_000, 'é,1\n', 'latin1')],
    ['10,001 items', 'too_many_items', () => items(10_001)],
    ['200,000 rows', 'too_many_rows', () => items(200_000)],
  ])('%s: %s', { timeout: 30_000 }, async (_, code, file) => {
    expect(await refusal(file())).toMatchObject({ code });
  });
});
