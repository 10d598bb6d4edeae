import { MENU_LIMITS } from '../../../../domain/menu/menu.ts';
import { createNotes } from '../../../platform/files/notes.ts';
import { readSheets } from '../../../platform/files/read-sheets.ts';
import { columnLetter, cutText, quoted } from '../../../platform/files/table.ts';
import { chooseLayout } from './choose-layout.ts';
import type { Column } from './column-profile.ts';
import { RANK } from './header-meaning.ts';
import type { Layout } from './layout.ts';
import type { MenuFile, MenuFileOptions } from './menu-file.ts';
import { readItems } from './read-items.ts';

/** The fullest menu at one portion to a row, with room for headings. */
const MAX_ROWS = MENU_LIMITS.items * (MENU_LIMITS.portionsPerItem + 1);
const SAMPLES_SHOWN = 3;

function title({ index, header }: Column): string {
  return header === '' ? columnLetter(index) : `${columnLetter(index)} (${quoted(header)})`;
}

function columnWarning(column: Column, { fields }: Layout): string | null {
  const field = fields.get(column);
  const { meaning, numeric } = column;
  if (field === 'category' && column.values.length > 0 && column.values.every((value) => /^\d+$/.test(value))) {
    return `Column ${title(column)} gives categories as numbers. They were kept, and can be renamed after the import.`;
  }
  if (field === 'price' && (meaning === null || meaning.rank === RANK.lastResort)) {
    return `Column ${title(column)} was read as a price because of what it holds. Change its mapping if it is not one.`;
  }
  if (field === 'name' && meaning !== null && meaning.field !== 'name') {
    return `Column ${title(column)} was read as the name, since no other column has one.`;
  }
  if (field === undefined && meaning?.field.endsWith('price') && meaning.rank > RANK.lastResort && numeric >= 0.5) {
    return `Column ${title(column)} also holds prices and was not used.`;
  }
  return null;
}

function describeColumn(column: Column, { fields }: Layout): MenuFile['columns'][number] {
  const shorten = (text: string): string => cutText(text, MENU_LIMITS.nameLength);
  return {
    index: column.index,
    header: shorten(column.header),
    field: fields.get(column) ?? 'ignore',
    samples: [...new Set(column.values)].slice(0, SAMPLES_SHOWN).map(shorten),
  };
}

/** Reads a menu from a CSV, TSV or XLSX file. Throws `FileError` when the file as a whole cannot be used. */
export async function readMenuFile(bytes: Uint8Array, options: MenuFileOptions): Promise<MenuFile> {
  const sheets = await readSheets(bytes, MAX_ROWS);
  const { layout, unread } = chooseLayout(sheets, options);
  const notes = createNotes();
  const items = readItems(layout, options.decimal, notes);
  const { skipped, warnings } = notes.result();
  const unmapped = layout.columns.filter(({ index }) => !options.mapping?.[index]);
  const otherSheets = unread.map((name) => `The sheet ${quoted(name)} was not read. Choose that sheet to import it.`);
  return {
    sheets: sheets.flatMap(({ name }) => name ?? []),
    sheet: layout.sheet,
    headerRow: layout.header?.number ?? null,
    columns: layout.columns.map((column) => describeColumn(column, layout)),
    items,
    skipped,
    warnings: [...otherSheets, ...unmapped.flatMap((column) => columnWarning(column, layout) ?? []), ...warnings],
  };
}
