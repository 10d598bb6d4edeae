import { MENU_LIMITS } from '../../../../domain/menu/menu.ts';
import type { DecimalStyle } from '../../../platform/files/figures.ts';
import type { Notes } from '../../../platform/files/notes.ts';
import { cellAt, cutText, isPlaceholder, quoted, type Row, tooMany } from '../../../platform/files/table.ts';
import { ITEM_NUMBER_COLUMN } from './export-columns.ts';
import { cellOf, type Layout } from './layout.ts';
import type { MenuFileItem } from './menu-file.ts';
import { categoriseRows } from './row-categories.ts';
import { codeReader } from './row-codes.ts';
import { readDetails } from './row-details.ts';
import { portionReader } from './row-portions.ts';

function keyOf({ category, name }: MenuFileItem): string {
  return `${category ?? ''}\n${name}`.toLowerCase();
}

/** An unquoted `12,50` in a comma-separated file is two cells, and would otherwise be read as 12. */
function hasSplitPrice(row: Row, { header, body, byField }: Layout): boolean {
  if (!header || row.width <= header.width) return false;
  const isSplit = (index: number): boolean => /\d$/.test(cellAt(row, index)) && /^\d/.test(cellAt(row, index + 1));
  // Some programs end every row with a separator, which makes it wider and no fuller.
  const overflows = row.cells.length > header.cells.length || body.slice(0, 20).some(({ width }) => width < row.width);
  return overflows && (byField.price ?? []).some(({ index }) => isSplit(index));
}

function problemWith(name: string, row: Row, layout: Layout): string | null {
  if (name === '' || (!layout.isExport && isPlaceholder(name))) return 'There is no name.';
  if (name.length > MENU_LIMITS.nameLength) return `The name is longer than ${MENU_LIMITS.nameLength} characters.`;
  if (hasSplitPrice(row, layout))
    return 'The row has more cells than the header. Put quotes round a price with a comma.';
  return null;
}

function isAnotherPortion(item: MenuFileItem, next: MenuFileItem): boolean {
  const names = [...item.portions, ...next.portions].map(({ name }) => name.toLowerCase());
  return keyOf(item) === keyOf(next) && new Set(names).size === names.length;
}

function addPortions(item: MenuFileItem, next: MenuFileItem, notes: Notes): void {
  if (item.portions.length + next.portions.length > MENU_LIMITS.portionsPerItem) {
    notes.skip(next.row, `The item already has ${MENU_LIMITS.portionsPerItem} portions.`);
    return;
  }
  const unsaid = Object.entries(next).filter(([key]) => (item[key as keyof MenuFileItem] ?? null) === null);
  Object.assign(item, Object.fromEntries(unsaid));
  item.portions.push(...next.portions);
}

function noteRepeatedNames(items: readonly MenuFileItem[], notes: Notes): void {
  const firsts = new Map<string, MenuFileItem>();
  for (const item of items) {
    const first = firsts.get(item.name.toLowerCase()) ?? item;
    firsts.set(item.name.toLowerCase(), first);
    if (first === item) continue;
    for (const { row } of [first, item]) notes.add(`${quoted(first.name)} appears more than once; each was kept`, row);
  }
}

export function readItems(layout: Layout, decimal: DecimalStyle | undefined, notes: Notes): MenuFileItem[] {
  const readPortions = portionReader(layout, decimal, notes);
  const readCode = codeReader(layout);
  const items: MenuFileItem[] = [];
  let above = { name: '', category: '' };
  let lastNumber = '';

  for (const { row, category } of categoriseRows(layout, notes)) {
    const written = cellOf(row, layout, 'name');
    // A name merged over its portions is written on the first of them only.
    const continues =
      written === '' && cellOf(row, layout, 'portion') !== '' && ['', above.category].includes(category);
    if (!continues) above = { name: written, category };
    const portions = problemWith(above.name, row, layout) ?? readPortions(row);
    if (typeof portions === 'string') {
      notes.skip(row.number, portions);
      continue;
    }
    const code = readCode(row);
    const item: MenuFileItem = {
      row: row.number,
      name: above.name,
      category: cutText(above.category, MENU_LIMITS.nameLength) || null,
      ...readDetails(row, layout, notes),
      portions: portions.map((portion, at) => (code && at === 0 ? { ...portion, code } : portion)),
    };
    const last = items.at(-1);
    const number = layout.isExport ? cellAt(row, ITEM_NUMBER_COLUMN) : '';
    if (last && layout.byField.portion && number === lastNumber && isAnotherPortion(last, item)) {
      addPortions(last, item, notes);
    } else if (continues && last?.name === item.name) {
      notes.skip(row.number, 'There is no name.');
    } else {
      items.push(item);
    }
    lastNumber = number;
    if (items.length > MENU_LIMITS.items) throw tooMany('too_many_items', MENU_LIMITS.items, 'items');
  }

  const categories = new Set(items.flatMap(({ category }) => category?.toLowerCase() ?? []));
  if (categories.size > MENU_LIMITS.categories)
    throw tooMany('too_many_categories', MENU_LIMITS.categories, 'categories');
  noteRepeatedNames(items, notes);
  return items;
}
