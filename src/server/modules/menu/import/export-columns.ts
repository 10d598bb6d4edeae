import type { MenuField } from '../../../../domain/menu/import-fields.ts';

const EXPORT_COLUMNS: Record<string, MenuField> = {
  'Item no.': 'ignore',
  Category: 'category',
  Name: 'name',
  Portion: 'portion',
  Price: 'price',
  'Dine-in price': 'dine_in_price',
  'Takeaway price': 'takeaway_price',
  'Delivery price': 'delivery_price',
  Description: 'description',
  'Short code': 'short_code',
  Diet: 'diet',
  Allergens: 'allergens',
  'Tax class': 'tax_class',
  'Tax rate': 'tax_rate',
  Station: 'station',
  Available: 'available',
};

export const EXPORT_HEADER = Object.keys(EXPORT_COLUMNS);
export const EXPORT_MAPPING: Record<number, MenuField> = { ...Object.values(EXPORT_COLUMNS) };

/** The number tells two neighbouring items of one name from two portions of one item. */
export const ITEM_NUMBER_COLUMN = 0;

export function isExportHeader(cells: readonly string[]): boolean {
  return EXPORT_HEADER.every((header, column) => cells[column] === header);
}
