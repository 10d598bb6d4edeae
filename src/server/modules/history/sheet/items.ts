import { IMPORT_LIMITS } from '../../../../domain/history/import-fields.ts';
import { MENU_LIMITS } from '../../../../domain/menu/menu.ts';
import { cutText, quoted, tooMany } from '../../../platform/files/table.ts';
import { type Catalogue, fold, foldNumber, type Listed } from './catalogue.ts';
import { columnOf, columnsOf, readerOf, type Table } from './table.ts';

export interface SoldItem {
  /** As the file has it, so that a later change to the menu does not make a row look new. */
  written: string;
  itemId: string | null;
  name: string;
  portion: string;
  category: string | null;
  menuPriceMinor: number | null;
}

export function cutName(cell: string): string {
  return cutText(cell, MENU_LIMITS.nameLength);
}

/** Odoo writes a product as `[CODE] Name`. */
function withoutCode(name: string): string {
  return name.replace(/^\[[\w./-]{1,30}\] (?=\S)/, '');
}

function portionOf({ item, portion }: Listed, size: string): Listed['portion'] {
  const named = item.portions.find(({ name }) => fold(name) === fold(size));
  if (named || portion) return named ?? portion;
  const [usual] = item.portions;
  return size === '' || usual?.name === '' ? usual : undefined;
}

/** What each row sold, or why that is not known. Rows that say the same share one object. */
export function itemReader(table: Table, catalogue: Catalogue): (at: number) => SoldItem | string {
  const nameAt = readerOf(table, 'item', (cell) => cutName(withoutCode(cell)));
  const codeAt = readerOf(table, 'code', cutName);
  const sizeAt = readerOf(table, 'portion', cutName);
  const categoryAt = readerOf(table, 'category', cutName);
  const hasPrices = columnsOf(table, 'price', 'gross', 'net', 'paid', 'amount').length > 0;
  const hasNames = columnOf(table, 'item') !== undefined;
  const spellings = new Map<string, string>();
  const items = new Map<string, SoldItem | string>();

  function find(name: string, code: string, size: string, category: string): SoldItem | string {
    if (name === '' && code === '') return 'There is no item.';
    const byCode = (): Listed | null => catalogue.byCode(code) ?? catalogue.byName(code);
    const listed = name === '' ? byCode() : (catalogue.byName(name) ?? catalogue.byCode(name) ?? byCode());
    if (!listed && !hasPrices) {
      return name === '' ? `No item on the menu has the code ${quoted(code)}.` : `${quoted(name)} is not on the menu.`;
    }
    const label = name || code;
    if (!spellings.has(fold(label))) spellings.set(fold(label), label);
    const portion = listed && portionOf(listed, size);
    return {
      written: `${foldNumber(label)}\n${fold(size)}`,
      itemId: listed?.item.id ?? null,
      name: listed?.item.name ?? spellings.get(fold(label)) ?? label,
      portion: portion?.name ?? size,
      category: category || (listed?.item.category ?? null),
      menuPriceMinor: portion?.priceMinor ?? null,
    };
  }

  return (at) => {
    const name = nameAt(at);
    // Beside a name and a price a code adds nothing, and another till's 101 need not be this menu's.
    const code = hasNames && hasPrices && name !== '' ? '' : codeAt(at);
    const key = `${name}\n${code}\n${sizeAt(at)}\n${categoryAt(at)}`;
    let item = items.get(key);
    if (item === undefined) {
      if (items.size >= IMPORT_LIMITS.items) throw tooMany('too_many_items', IMPORT_LIMITS.items, 'different items');
      item = find(name, code, sizeAt(at), categoryAt(at));
      items.set(key, item);
    }
    return item;
  };
}
