import writeWorkbook, { type SheetData } from 'write-excel-file/node';
import type { MenuFile, MenuFileOptions } from '../../../src/server/modules/menu/import/menu-file.ts';
import { readMenuFile } from '../../../src/server/modules/menu/import/read-menu-file.ts';
import { FileError } from '../../../src/server/platform/files/file-error.ts';

export function read(file: string | Uint8Array, options: MenuFileOptions = {}): Promise<MenuFile> {
  return readMenuFile(typeof file === 'string' ? Buffer.from(file) : file, options);
}

/** Each item as `Category > Name: Half 11000, Full 22900`. */
export function lines({ items }: MenuFile): string[] {
  return items.map(({ category, name, portions }) => {
    const prices = portions.map((portion) => `${portion.name} ${portion.priceMinor}`.trim()).join(', ');
    return `${category === null ? '' : `${category} > `}${name}: ${prices}`;
  });
}

export async function refusal(file: string | Uint8Array, options: MenuFileOptions = {}): Promise<FileError> {
  const outcome = await read(file, options).catch((error: unknown) => error);
  if (outcome instanceof FileError) return outcome;
  throw new Error('The file was not refused with a FileError.', { cause: outcome });
}

export function workbook(sheets: Record<string, SheetData>): Promise<Uint8Array> {
  return writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
}
