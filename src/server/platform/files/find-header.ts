import { cellAt, columnCount, filledCells, isPlaceholder, type Row } from './table.ts';

export interface HeaderClues {
  /** Whether a cell holds a value such as an amount or a date, which no header does. */
  isValue: (cell: string) => boolean;
  /** Whether these cells name the columns that the import needs. */
  namesColumns: (cells: readonly string[]) => boolean;
}

export interface HeadedRows {
  titles: Row[];
  header: Row | null;
  body: Row[];
}

const SEARCH_ROWS = 100;
const SAMPLE_ROWS = 300;

export function sameCells(a: Row, b: Row): boolean {
  return (
    a.cells.length === b.cells.length && a.cells.every((cell, at) => cell.toLowerCase() === cellAt(b, at).toLowerCase())
  );
}

function valueColumns(rows: readonly Row[], { isValue }: HeaderClues): number[] {
  return Array.from({ length: columnCount(rows) }, (_, column) => column).filter((column) => {
    const cells = rows.map((row) => cellAt(row, column)).filter((cell) => !isPlaceholder(cell));
    return cells.length > 0 && cells.filter(isValue).length * 2 >= cells.length;
  });
}

/** For headers in words we do not know: the fullest row above the data that has text where the data has values. */
function headerByShape(sample: readonly Row[], clues: HeaderClues): Row | undefined {
  const rows = sample.filter((row) => filledCells(row).length > 1);
  const columns = valueColumns(rows, clues);
  const usualFill = rows.map((row) => filledCells(row).length).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
  const hasValue = (row: Row): boolean => columns.some((column) => clues.isValue(cellAt(row, column)));
  const firstData = rows.findIndex((row) => hasValue(row) && filledCells(row).length * 2 > usualFill);
  const below = rows.slice(firstData).filter(hasValue);
  // A first item priced "ask" has the shape of a header, but shares its category or some other cell with later rows.
  const recurs = (row: Row): boolean =>
    below.some((other) => row.cells.some((cell, column) => cell !== '' && cell === cellAt(other, column)));
  return rows
    .slice(0, Math.max(firstData, 0))
    .filter((row) => !hasValue(row) && !recurs(row) && columns.some((column) => cellAt(row, column) !== ''))
    .reverse()
    .sort((a, b) => filledCells(b).length - filledCells(a).length)[0];
}

/** "Price" merged over two columns, with "Half" and "Full" in the row beneath. */
function joinSubheader(header: Row, next: Row | undefined, { isValue }: HeaderClues): Row | null {
  if (!next || filledCells(next).length < 2 || next.cells.some(isValue)) return null;
  const first = header.cells.findIndex((cell) => cell !== '');
  const underGap = next.cells.some((cell, column) => cell !== '' && cellAt(header, column) === '');
  if (cellAt(next, first) !== '' || !underGap) return null;
  const cells = Array.from({ length: columnCount([header, next]) }, (_, column) => {
    const below = cellAt(next, column);
    const above = header.cells.slice(0, column + 1).findLast((cell) => cell !== '') ?? '';
    return below === '' ? cellAt(header, column) : `${above} ${below}`.trim();
  });
  return { ...header, cells, width: Math.max(header.width, next.width) };
}

/** Splits a sheet at its header, which may lie under title rows or be missing. */
export function findHeader(rows: readonly Row[], clues: HeaderClues): HeadedRows {
  const header =
    rows.slice(0, SEARCH_ROWS).find((row) => clues.namesColumns(row.cells)) ??
    headerByShape(rows.slice(0, SAMPLE_ROWS), clues);
  if (!header) return { titles: [], header: null, body: [...rows] };
  const at = rows.indexOf(header);
  const joined = joinSubheader(header, rows[at + 1], clues);
  return { titles: rows.slice(0, at), header: joined ?? header, body: rows.slice(at + (joined ? 2 : 1)) };
}
