import type { MenuField } from '../../../../domain/menu/import-fields.ts';
import type { MenuImport } from '../../../../protocol/routes/menu-files.ts';
import { counted, formatCount } from '../../../ui/report/words.ts';

export const FIELD_LABELS: Record<MenuField, string> = {
  name: 'Item name',
  second_name: 'Second name',
  category: 'Category',
  price: 'Price',
  portion: 'Portion',
  description: 'Description',
  short_code: 'Short code',
  diet: 'Veg or non-veg',
  allergens: 'Allergens',
  tax_rate: 'Tax rate',
  tax_class: 'Tax class',
  station: 'Station',
  prep_minutes: 'Preparation minutes',
  priced_by: 'By unit, open price or weight',
  packing_charge: 'Packing charge',
  available: 'On sale or sold out',
  dine_in_price: 'Dine-in price',
  takeaway_price: 'Takeaway price',
  delivery_price: 'Delivery price',
  ignore: 'Leave out',
};

export function importLabel(changes: number): string {
  return changes > 0 ? `Import ${counted(changes, 'item')}` : 'Import';
}

export function importedText({ created, updated }: MenuImport): string {
  return `${counted(created, 'item')} added${updated > 0 ? `, ${formatCount(updated)} updated` : ''}`;
}
