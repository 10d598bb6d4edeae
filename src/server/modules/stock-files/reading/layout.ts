import { measureNamed } from '../../../../domain/stock/units.ts';
import { fieldsOf, NEEDED_FIELDS, type StockField, type StockFileKind } from '../../../../domain/stock-files/fields.ts';
import { findHeader, sameCells } from '../../../platform/files/find-header.ts';
import { checkMapping } from '../../../platform/files/headings.ts';
import { cellAt, columnCount, isPlaceholder, type Row, type Sheet } from '../../../platform/files/table.ts';
import { headingOf } from './headings.ts';
import { isContainer, splitAmount } from './written.ts';

export type Column = StockField | 'ignore';

export interface Layout {
  sheet: string | null;
  header: Row | null;
  body: Row[];
  /** For each column. */
  fields: Column[];
  /** Columns that were known by their content alone. */
  guessed: number[];
}

const SAMPLE_ROWS = 200;

const isAmount = (cell: string): boolean => splitAmount(cell) !== null;
const isText = (cell: string): boolean => /\p{L}/u.test(cell) && !isAmount(cell);
const isPhone = (cell: string): boolean => /^\+?[\d\s()/,-]{8,}$/.test(cell);
const isEmail = (cell: string): boolean => /^\S+@\S+\.\S+$/.test(cell);

/** In the order tried, so that names are looked for among what is left. */
const CONTENT: readonly (readonly [StockField, (cell: string) => boolean])[] = [
  ['unit', (cell) => measureNamed(cell) !== null || isContainer(cell)],
  ['email', isEmail],
  ['gstin', (cell) => /^\d\d[a-z]{5}\d{4}[a-z\d]{4}$/i.test(cell)],
  ['phone', isPhone],
  ['quantity', isAmount],
  ['dish', isText],
  ['ingredient', isText],
  ['supplier', isText],
];

function cellsIn(body: readonly Row[], column: number): string[] {
  return body
    .slice(0, SAMPLE_ROWS)
    .map((row) => cellAt(row, column))
    .filter((cell) => !isPlaceholder(cell));
}

function mostly(cells: readonly string[], fits: (cell: string) => boolean): boolean {
  return cells.length > 0 && cells.filter(fits).length >= cells.length * 0.7;
}

function byHeadings(
  kind: StockFileKind,
  headers: readonly string[],
  body: readonly Row[],
  fields: (Column | undefined)[],
): void {
  const claims = headers
    .flatMap((header, column) => {
      const heading = headingOf(kind, header);
      if (!heading || fields[column]) return [];
      // "Contact" heads a person in one list and a number in the next.
      const isNumber = heading.field === 'contact' && mostly(cellsIn(body, column), isPhone);
      return { column, ...heading, ...(isNumber && ({ field: 'phone', rank: 100 } as const)) };
    })
    .sort((a, b) => Number(a.field === 'thing') - Number(b.field === 'thing') || a.rank - b.rank);
  for (const { column, field } of claims) {
    if (field !== 'thing' && !fields.includes(field)) fields[column] = field;
  }
  const things = claims.filter(({ field }) => field === 'thing').sort((a, b) => a.column - b.column);
  for (const { column } of things)
    fields[column] = (['dish', 'ingredient'] as const).find((one) => !fields.includes(one));
}

function byContent(
  kind: StockFileKind,
  header: Row | null,
  body: readonly Row[],
  fields: (Column | undefined)[],
): number[] {
  const isSerial = (cells: string[]): boolean => cells.length > 1 && cells.every((cell, at) => cell === String(at + 1));
  // Under a header that is understood, a column that it calls something else is something else.
  const isUnderstood = fields.filter(Boolean).length >= 2;
  const guessed: number[] = [];
  for (const [field, fits] of CONTENT.filter(([one]) => fieldsOf(kind).includes(one) && !fields.includes(one))) {
    const candidates = fields.flatMap((taken, column) => {
      const cells = cellsIn(body, column);
      const isNamed = isUnderstood && header !== null && cellAt(header, column) !== '';
      const isVague = fits === isText || fits === isAmount;
      return taken || (isNamed && isVague) || isSerial(cells) || !mostly(cells, fits) ? [] : column;
    });
    const [column] = candidates;
    // Of two columns of numbers, nothing says which is the quantity.
    if (column === undefined || (field === 'quantity' && candidates.length > 1)) continue;
    fields[column] = field;
    guessed.push(column);
  }
  return guessed;
}

function split(kind: StockFileKind, rows: readonly Row[]): Pick<Layout, 'header' | 'body'> {
  const known = (cells: readonly string[]): number =>
    new Set(cells.flatMap((cell) => headingOf(kind, cell)?.field ?? [])).size;
  const clues = {
    isValue: (cell: string) => isAmount(cell) || isPhone(cell) || isEmail(cell) || measureNamed(cell) !== null,
    namesColumns: (cells: readonly string[]) => known(cells) >= 2,
  };
  const found = findHeader(rows, clues);
  if (found.header) return found;
  // A bare list of names, under one heading.
  const at = rows.slice(0, 10).findLastIndex(({ cells }) => known(cells) === 1);
  return { header: rows[at] ?? null, body: rows.slice(at + 1) };
}

function layoutOf(kind: StockFileKind, { name, rows }: Sheet, mapping: Record<number, Column>): Layout {
  const { header, body: all } = split(kind, rows);
  const body = all.filter((row) => !header || !sameCells(row, header));
  const width = columnCount(header ? [header, ...body] : body);
  checkMapping<Column>(mapping, width, ['ignore']);
  const fields: (Column | undefined)[] = Array.from({ length: width }, (_, column) => mapping[column]);
  byHeadings(kind, header?.cells ?? [], body, fields);
  const guessed = byContent(kind, header, body, fields);
  return { sheet: name, header, body, fields: fields.map((field) => field ?? 'ignore'), guessed };
}

export function lackingIn(kind: StockFileKind, { fields }: Layout): StockField[] {
  return NEEDED_FIELDS[kind].filter((field) => !fields.includes(field));
}

const SHEET_NAMES: Record<StockFileKind, RegExp> = {
  ingredients: /ingredient|material|item/i,
  'opening-stock': /stock|inventory|count/i,
  recipes: /recipe|bom/i,
  suppliers: /supplier|vendor|part(?:y|ies)/i,
};

/** One workbook may hold all four lists, so a sheet's name counts as well as its columns. */
export function chooseLayout(kind: StockFileKind, sheets: readonly Sheet[], mapping: Record<number, Column>): Layout {
  const merit = (sheet: Sheet): number => {
    const layout = layoutOf(kind, sheet, {});
    const named = layout.fields.filter((field) => field !== 'ignore').length - layout.guessed.length;
    const isUsable = lackingIn(kind, layout).length === 0 && layout.body.length > 0;
    return named + (isUsable ? 100 : 0) + (named > 0 && SHEET_NAMES[kind].test(sheet.name ?? '') ? 20 : 0);
  };
  const [best] = sheets.map((sheet) => ({ sheet, merit: merit(sheet) })).sort((a, b) => b.merit - a.merit);
  return layoutOf(kind, best?.sheet ?? { name: null, rows: [] }, mapping);
}
