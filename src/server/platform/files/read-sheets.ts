import { decodeText } from './decode-text.ts';
import { FileError } from './file-error.ts';
import { type RowVisitor, readDelimited, scanDelimited } from './read-delimited.ts';
import { readXlsx } from './read-xlsx.ts';
import { cleanText, FILE_LIMITS, quoted, type Sheet } from './table.ts';

const ZIP_START = 'PK\x03\x04';

/** How the files that people most often send by mistake begin. */
const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, 'a PDF'],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(?:heic|avif))/s, 'a picture'],
  [/^\xd0\xcf.\xe0/s, 'an old Excel (.xls) file or one locked with a password'],
  [/^\{\\rtf/, 'a word-processor document'],
  [/^(?:\xef\xbb\xbf)?\s*<(?:\?xml|!doctype|html|table)/i, 'a web page or XML'],
  [/^(?:\xef\xbb\xbf)?\s*(?:\[\s*)?\{\s*"/, 'JSON'],
];

/** A sheet too long to hold. `rows` are only its first ones. */
export interface LongSheet extends Sheet {
  scan(begin: RowVisitor): void;
}

/** Null for a workbook. */
function textOf(bytes: Uint8Array): string | null {
  if (bytes.length > FILE_LIMITS.bytes) {
    throw new FileError('file_too_large', `The file is larger than ${FILE_LIMITS.bytes / 1024 / 1024} MB.`, 413);
  }
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = buffer.toString('latin1', 0, 64);
  const [, format] = OTHER_FORMATS.find(([signature]) => signature.test(start)) ?? [];
  if (format) throw new FileError('unsupported_file', `This is ${format}. Send a CSV, TSV or XLSX file.`);
  return start.startsWith(ZIP_START) ? null : decodeText(buffer);
}

function unlessEmpty<Kind extends Sheet>(sheets: Kind[]): Kind[] {
  if (sheets.every((sheet) => sheet.rows.length === 0)) throw new FileError('empty_file', 'The file is empty.', 400);
  return sheets;
}

/** Reads a CSV, TSV or XLSX file, told apart by content. At least one of the sheets has a row. */
export async function readSheets(bytes: Uint8Array, maxRows: number = FILE_LIMITS.rows): Promise<Sheet[]> {
  const text = textOf(bytes);
  return unlessEmpty(
    text === null ? await readXlsx(bytes, maxRows) : [{ name: null, rows: readDelimited(text, maxRows) }],
  );
}

/** The same for a file of up to a million rows. A text file's rows are never held together; a workbook's are. */
export async function openSheets(bytes: Uint8Array, firstRows: number): Promise<LongSheet[]> {
  const text = textOf(bytes);
  const maxRows = FILE_LIMITS.rows;
  if (text !== null) {
    const scan = (begin: RowVisitor): void => scanDelimited(text, { maxRows, maxCells: FILE_LIMITS.bytes }, begin);
    return unlessEmpty([{ name: null, rows: readDelimited(text, maxRows, firstRows), scan }]);
  }
  return unlessEmpty(await readXlsx(bytes, maxRows)).map(({ name, rows }) => ({
    name,
    rows: rows.slice(0, firstRows),
    scan: (begin) => rows.forEach(begin()),
  }));
}

/** The sheet of that name, or with no name given every sheet that has rows. */
export function sheetsToTry<Kind extends Sheet>(sheets: readonly Kind[], name: string | undefined): Kind[] {
  if (!name) return sheets.filter(({ rows }) => rows.length > 0);
  const fold = (text: string): string => cleanText(text).toLowerCase();
  const sheet = sheets.find((each) => each.name === null || fold(each.name) === fold(name));
  if (sheet) return [sheet];
  const names = sheets.map((each) => quoted(each.name ?? '')).join(', ');
  throw new FileError('sheet_not_found', `No sheet has that name. The workbook has ${names}.`, 422, 'sheet');
}
