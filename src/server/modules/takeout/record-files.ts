import { csvRows, csvStart, type SheetValue } from '../../platform/files/write-sheet.ts';
import type { ZipFile } from '../../platform/files/write-zip.ts';
import { pagesOf, type Read, type Row } from './pages.ts';
import type { ExportedTable } from './tables.ts';

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** A document goes in byte for byte, since the ledger's hashes are of those bytes. */
function jsonOf(row: Row, { columns, documents }: ExportedTable): string {
  const members = columns.map((column) => {
    const value = row[column];
    const isDocument = documents.includes(column) && typeof value === 'string' && isJson(value);
    return `"${column}":${isDocument ? value : JSON.stringify(value)}`;
  });
  return `{${members.join(',')}}`;
}

async function* asJson(read: Read, table: ExportedTable): AsyncGenerator<string> {
  let before = '[';
  for await (const rows of pagesOf(read, table)) {
    yield `${before}\n${rows.map((row) => jsonOf(row, table)).join(',\n')}`;
    before = ',';
  }
  yield before === '[' ? '[]\n' : '\n]\n';
}

async function* asCsv(read: Read, table: ExportedTable): AsyncGenerator<string> {
  yield csvStart(table.columns);
  for await (const rows of pagesOf<Record<string, SheetValue>>(read, table)) {
    yield csvRows(rows.map((row) => table.columns.map((column) => row[column] ?? null)));
  }
}

export function recordFile(read: Read, table: ExportedTable): ZipFile {
  return { name: table.path, content: table.documents.length > 0 ? asJson(read, table) : asCsv(read, table) };
}
