import { decodeText } from './decode-text.ts';
import { FileError } from './file-error.ts';
import { readDelimited } from './read-delimited.ts';
import { readXlsx } from './read-xlsx.ts';
import { FILE_LIMITS, type Sheet } from './table.ts';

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

/** Reads a CSV, TSV or XLSX file, told apart by content. At least one of the sheets has a row. */
export async function readSheets(bytes: Uint8Array, maxRows: number = FILE_LIMITS.rows): Promise<Sheet[]> {
  if (bytes.length > FILE_LIMITS.bytes) {
    throw new FileError('file_too_large', `The file is larger than ${FILE_LIMITS.bytes / 1024 / 1024} MB.`, 413);
  }
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = buffer.toString('latin1', 0, 64);
  const [, format] = OTHER_FORMATS.find(([signature]) => signature.test(start)) ?? [];
  if (format) throw new FileError('unsupported_file', `This is ${format}. Send a CSV, TSV or XLSX file.`);

  const sheets = start.startsWith(ZIP_START)
    ? await readXlsx(bytes, maxRows)
    : [{ name: null, rows: readDelimited(decodeText(buffer), maxRows) }];
  if (sheets.every((sheet) => sheet.rows.length === 0)) throw new FileError('empty_file', 'The file is empty.', 400);
  return sheets;
}
