import { measureNamed } from '../../../../domain/stock/units.ts';
import type { FieldOf, StockField, StockFileKind } from '../../../../domain/stock-files/fields.ts';
import { phraseReader, wordsOf } from '../../../platform/files/words.ts';

const INGREDIENT =
  'ingredient, ingredients, raw material, raw materials, material, rm, stock item, inventory item, component, ' +
  'सामग्री, कच्चा माल, ingrediente, zutat';
/** These name the ingredient in a list of stock, and either the dish or the ingredient in a recipe. */
const THING = 'name, item, items, product, particulars, article, goods, नाम, वस्तु, nom, nombre, artikel, produit';
const UNIT =
  'unit, units, uom, unit of measure, unit of measurement, measure, base unit, stock unit, consumption unit, ' +
  'recipe unit, qty unit, quantity unit, ingredient unit, raw material unit, इकाई, unité, unidad, einheit';
const QUANTITY = 'quantity, qty, qnty, weight, wt, मात्रा, quantité, cantidad, menge';
const CATEGORY = 'category, group, item group, stock group, item category, product category, section, श्रेणी';
const PLACE = 'storage place, place, location, storage, storage location, store, godown, storage area, area, kept in';

/** The earlier that a field's phrase comes in its list, the better its claim when two columns fit. */
const PHRASES: { [Kind in StockFileKind]: Record<FieldOf<Kind>, string> } = {
  ingredients: {
    ingredient: `${INGREDIENT}, ${THING}, description, item description`,
    category: `${CATEGORY}, type`,
    unit: UNIT,
    packs: 'packs, pack, pack size, pack sizes, packing, packaging, purchase unit, purchase pack, size',
    shown_in: 'counted in, shown in, count unit',
    shelf_life: 'shelf life, shelf life days, shelf life in days, expiry days, best before days, keeps for',
    par: 'par level, par, par stock, par qty, at par stock level, max stock, maximum stock, max level, max qty, max',
    reorder_at:
      'reorder level, reorder at, reorder point, reorder, rol, min stock, minimum stock, min stock level, ' +
      'minimum stock level, min level, minimum level, min qty, minimum quantity, minimum, min, low stock level',
    place: PLACE,
  },
  'opening-stock': {
    ingredient: `${INGREDIENT}, ${THING}, description, item description`,
    // A report with both ends of a period gives what there is now as its closing stock.
    quantity:
      'physical stock, physical qty, counted quantity, counted, count, closing stock, closing qty, closing quantity, ' +
      'closing balance, closing, current stock, on hand, quantity on hand, qty on hand, stock in hand, in stock, ' +
      `${QUANTITY}, stock, stock qty, balance, opening stock, opening qty, opening quantity, opening balance, opening`,
    unit: UNIT,
    unit_cost:
      'unit cost, cost per unit, rate per unit, price per unit, average cost, avg cost, average price, avg price, ' +
      'purchase price, purchase rate, cost price, unit price, unit rate, rate, cost, price, दर, भाव',
    value: 'total value, closing value, stock value, value, total cost, total amount, amount, total, opening value',
    place: PLACE,
    batch: 'batch, batch no, batch number, batch code, lot, lot no, lot number',
    expiry: 'expiry date, expiry, expires, expires on, exp date, exp, expiration date, best before, use by',
  },
  recipes: {
    dish: 'dish, menu item, recipe, recipe for, finished product, finished good, food item, व्यंजन, plat, plato',
    portion: 'portion, size, variation, variant, portion size',
    ingredient: INGREDIENT,
    quantity:
      `gross qty, gross quantity, ${QUANTITY}, qty per portion, quantity per portion, qty per plate, qty used, ` +
      'quantity used, ingredient qty, ingredient quantity, raw material qty, consumption, net qty, amount',
    unit: UNIT,
    yield: 'yield, batch yield, makes, batch size, output, serves, servings, no of portions, portions',
    type: 'type, recipe type, kind',
    category: `${CATEGORY}, menu category, option group`,
    times: 'times the dish, times, multiplier',
    effect: 'effect',
    id: 'pangat id',
  },
  suppliers: {
    supplier: 'supplier, suppliers, vendor, party, company, firm, business, ledger, name, particulars, विक्रेता, नाम',
    contact: 'contact person, contact name, person, owner, salesman, representative, contact',
    phone:
      'phone, mobile, phone no, phone number, mobile no, mobile number, mob, mob no, ph, ph no, contact no, ' +
      'contact number, telephone, tel, cell, whatsapp, फोन, मोबाइल',
    email: 'email, email id, email address, mail, mail id',
    gstin: 'gstin, gst no, gst number, gstin no, gstin uin, gst, tax id',
    address: 'address, billing address, address line 1, street, location, city, पता',
    terms: 'credit days, payment terms, terms, credit period, terms days, due days, days to pay',
    note: 'note, notes, remark, remarks, comment, comments',
  },
};

export interface Heading {
  field: StockField | 'thing';
  rank: number;
}

function readerFor(phrases: Record<string, string>): (text: string) => Heading | null {
  const entries = Object.entries(phrases).flatMap(([field, list]) =>
    list.split(',').map((phrase, rank) => [{ field, rank } as Heading, phrase] as const),
  );
  return phraseReader(entries);
}

const READERS: Record<StockFileKind, (text: string) => Heading | null> = {
  ingredients: readerFor(PHRASES.ingredients),
  'opening-stock': readerFor(PHRASES['opening-stock']),
  recipes: readerFor({ ...PHRASES.recipes, thing: THING }),
  suppliers: readerFor(PHRASES.suppliers),
};

const TRAILING_UNIT = /(?:\bper\b|\bin\b|[\s/([_])\s*([a-z]+)\.?\s*[)\]]?$/i;

/** The kg of "Qty (kg)", "Weight in kg" or "Rate/kg". */
export function unitInHeading(header: string): string {
  const [, word = ''] = TRAILING_UNIT.exec(header) ?? [];
  return /^units?$/i.test(word) ? '' : (measureNamed(word) ?? '');
}

export function headingOf(kind: StockFileKind, header: string): Heading | null {
  if (header.includes('%') || wordsOf(header).length === 0) return null;
  const unitless = unitInHeading(header) ? header.replace(TRAILING_UNIT, '') : header;
  const bare = wordsOf(unitless.replace(/\(.*?\)|\[.*?\]/g, ' '))
    .join(' ')
    .replace(/(?: in| per)?(?: rs| inr| usd| eur| gbp)?$/, '');
  const read = READERS[kind];
  return read(header) ?? (bare === '' ? null : (read(bare) ?? read(bare.replace(/ names?$|^name of (?:the )?/, ''))));
}
