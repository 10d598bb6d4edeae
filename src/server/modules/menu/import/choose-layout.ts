import { MENU_FIELDS, type MenuField, takesSeveralColumns } from '../../../../domain/menu/import-fields.ts';
import { FileError } from '../../../platform/files/file-error.ts';
import { sheetsToTry } from '../../../platform/files/read-sheets.ts';
import type { Sheet } from '../../../platform/files/table.ts';
import { headerHas } from './header-meaning.ts';
import { findLayout, type Layout, namesMenuColumns } from './layout.ts';
import type { MenuFileOptions } from './menu-file.ts';

const SHEETS_TRIED = 30;

function badMapping(message: string): FileError {
  return new FileError('invalid_mapping', message, 400, 'mapping');
}

function checkMapping(mapping: Readonly<Record<number, MenuField>>, { columns }: Layout): void {
  const taken = new Set<MenuField>();
  for (const [index, field] of Object.entries(mapping)) {
    if (!MENU_FIELDS.includes(field)) throw badMapping(`A column can be one of: ${MENU_FIELDS.join(', ')}.`);
    if (field === 'ignore') continue;
    if (!columns[Number(index)]) throw badMapping(`The file's columns are numbered 0 to ${columns.length - 1}.`);
    if (taken.has(field) && !takesSeveralColumns(field)) throw badMapping(`Only one column can be the ${field}.`);
    taken.add(field);
  }
}

function checkColumns({ byField, body, isExport }: Layout): void {
  if (body.length === 0 && !isExport) throw new FileError('no_rows', 'The file has a header and no items under it.');
  const missing = (['name', 'price'] as const).filter((field) => !byField[field]);
  if (missing.length === 0) return;
  const message =
    `No column holds the items' ${missing.join(' or ')}. Head the columns Name and Price, ` +
    'or send a mapping such as {"0":"name","1":"price"}.';
  throw new FileError('columns_not_found', message, 422, 'mapping');
}

/** A sheet whose headers or name say "menu" beats a cover page, and a longer list of something else. */
function menuScore({ byField, header, sheet, body }: Layout): number {
  if (!byField.name || !byField.price || body.length === 0) return 0;
  const saysMenu = 2 * Number(namesMenuColumns(header?.cells ?? [])) + Number(headerHas(sheet ?? '', 'menu'));
  return 1 + saysMenu + (saysMenu >= 2 ? 0 : Math.min(body.length, 99) / 100);
}

/** The sheet asked for or the likeliest menu, and the names of the others that have rows. */
export function chooseLayout(sheets: readonly Sheet[], options: MenuFileOptions): { layout: Layout; unread: string[] } {
  const { mapping = {}, sheet } = options;
  const candidates = sheetsToTry(sheets, sheet);
  const layout = candidates
    .slice(0, SHEETS_TRIED)
    .map((each) => findLayout(each, mapping))
    .reduce((best, each) => (menuScore(each) > menuScore(best) ? each : best));
  checkMapping(mapping, layout);
  checkColumns(layout);
  return { layout, unread: candidates.flatMap(({ name }) => (name === null || name === layout.sheet ? [] : name)) };
}
