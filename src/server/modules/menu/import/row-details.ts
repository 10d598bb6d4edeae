import type { MenuField } from '../../../../domain/menu/import-fields.ts';
import { forTheCook, MENU_LIMITS } from '../../../../domain/menu/menu.ts';
import { sum, WHOLE_PPM } from '../../../../domain/money/arithmetic.ts';
import type { Notes } from '../../../platform/files/notes.ts';
import { cellAt, cutText, isPlaceholder, quoted, type Row } from '../../../platform/files/table.ts';
import {
  isTaxFraction,
  readAllergens,
  readAvailable,
  readCharge,
  readDiet,
  readPrepMinutes,
  readPricedBy,
  readTaxClass,
  readTaxRate,
} from './cell-values.ts';
import type { Column } from './column-profile.ts';
import type { Layout } from './layout.ts';
import type { MenuFileItem } from './menu-file.ts';

export type ItemDetails = Omit<MenuFileItem, 'row' | 'name' | 'category' | 'portions'>;
type CellReader<T> = (cell: string, header: string) => T | null;

/** Everything optional. A cell that cannot be read costs a warning, never the item. */
export function readDetails(row: Row, layout: Layout, notes: Notes): ItemDetails {
  function readColumn<T>(column: Column | undefined, what: string, reader: CellReader<T>): T | null {
    const cell = cellAt(row, column?.index);
    if (!column || cell === '' || (!layout.isExport && isPlaceholder(cell))) return null;
    const value = reader(cell, column.header);
    if (value === null) notes.add(`${quoted(cell)} cannot be used as the ${what} and was left out`, row.number);
    return value;
  }
  function read<T>(field: MenuField, reader: CellReader<T>): T | null {
    return readColumn(layout.byField[field]?.[0], field.replace('_', ' '), reader);
  }
  function cut(text: string, length: number): string {
    if (text.length > length) notes.add(`Text was cut to ${length} characters`, row.number);
    return cutText(text, length);
  }
  function taxRate(cell: string): number | null {
    if (isTaxFraction(cell)) notes.add('Tax rates below 1 were read as fractions, so 0.05 is 5%', row.number);
    return readTaxRate(cell);
  }
  function allergens(cell: string): string[] {
    const all = readAllergens(cell);
    const most = MENU_LIMITS.allergensPerItem;
    if (all.length > most) notes.add(`Only the first ${most} allergens were kept`, row.number);
    return all.slice(0, most).map((allergen) => cut(allergen, MENU_LIMITS.nameLength));
  }

  // CGST and SGST come in a column each.
  const rates = (layout.byField.tax_rate ?? []).flatMap((column) => readColumn(column, 'tax rate', taxRate) ?? []);
  const pricedBy = read('priced_by', readPricedBy);
  const packingMinor = read('packing_charge', readCharge);
  return {
    description: read('description', (cell) => cut(cell, MENU_LIMITS.descriptionLength)),
    shortCode: read('short_code', (cell) => (cell.length > MENU_LIMITS.shortCodeLength ? null : cell)),
    diet: read('diet', readDiet),
    allergens: read('allergens', allergens),
    taxClass: read('tax_class', readTaxClass),
    taxRatePpm: rates.length === 0 || sum(rates) > WHOLE_PPM ? null : sum(rates),
    station: read('station', (cell) => cut(cell, MENU_LIMITS.nameLength)),
    available: read('available', readAvailable),
    ...(pricedBy && { pricedBy }),
    ...(packingMinor !== null && { packingMinor }),
    ...forTheCook({
      secondName: read('second_name', (cell) => cut(cell, MENU_LIMITS.nameLength)) ?? undefined,
      prepMinutes: read('prep_minutes', readPrepMinutes) ?? undefined,
    }),
  };
}
