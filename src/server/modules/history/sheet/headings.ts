import type { SalesField } from '../../../../domain/history/import-fields.ts';
import { type Heading, headingReader } from '../../../platform/files/headings.ts';
import { wordsOf } from '../../../platform/files/words.ts';

/** `amount` is a line's total whose heading does not say whether discount and tax are in it. */
export type Suggested = SalesField | 'amount';

const listed = headingReader<Suggested>({
  date: `date time, timestamp, date and time, order date time, order date, bill date, invoice date, sale date, sales date,
    transaction date, date, receipt date, txn date, business date, business day, date of sale, created at, created on,
    created, ordered at, sold at, paid at, closed at, opened, sent date, day, fecha, datum, data, दिनांक, तारीख`,
  time: `order time, bill time, time, sale time, transaction time, invoice time, time of sale, time of day, hour, heure,
    hora, uhrzeit, zeit, ora, समय`,
  order: `invoice no, invoice number, bill no, bill number, receipt no, receipt number, order no, order number, order id,
    order ref, order reference, transaction id, transaction no, transaction number, txn id, invoice id, bill id,
    receipt id, check id, check no, check number, ticket no, ticket number, ticket id, sale id, sale no, inv no,
    voucher no, order, invoice, bill, receipt, transaction, ticket, check, token no, token, commande, pedido,
    bestellung, bon nr, beleg, बिल नंबर`,
  item: `item name, product name, menu item, menu item name, dish name, lineitem name, full product name, item, product,
    dish, product variant, item description, product detail, food item, article, particulars, items, name, description,
    produit, désignation, plat, producto, artículo, plato, produto, artikel, produkt, prodotto, आइटम, व्यंजन`,
  code: `item code, item id, menu item id, product code, product id, dish id, sku, plu, short code, internal reference,
    item no, item number, code, barcode`,
  portion: 'portion, size, variation, variation name, variant, variant name, price point name, item size, taille',
  category: `category, category name, item category, product category, menu category, pos category, menu group,
    point of sale category, sales category, item group, group name, item type, department, section, catégorie,
    categoría, kategorie, warengruppe, श्रेणी`,
  quantity: `quantity, qty, item quantity, item qty, quantity sold, qty sold, units sold, lineitem quantity,
    product quantity, transaction qty, base quantity, units, sold, count, nos, pcs, quantité, qté, cantidad, quantidade,
    qtd, menge, anzahl, quantità, मात्रा`,
  price: `unit price, price per unit, price each, unit rate, rate, item rate, price, item price, product price,
    lineitem price, selling price, sale price, menu price, mrp, prix unitaire, prix, precio unitario, precio, preço,
    einzelpreis, preis, prezzo, दर, कीमत`,
  gross: 'product sales, gross price, total before discount, amount before discount',
  net: `net sales, net price, subtotal w/o tax, tax excl, subtotal excl tax, total excl tax, total w/o tax, untaxed amount,
    taxable amount, taxable value, net total, total ht, montant ht`,
  paid: `line total with tax, final total, tax incl, subtotal incl tax, total incl tax, total with tax,
    total collected, total ttc, montant ttc`,
  amount: `line total, line amount, item total, item amount, gross sales, gross amount, gross, net amount, net, sub total,
    total price, price total, extended price, sales amount, sale amount, transaction amount, amount, amt, total amount,
    total, total sales, total spent, sales, revenue, value, grand total, montant, importe, valor, betrag, gesamt, summe,
    totale, राशि`,
  discount: `item discount, line discount, discount amount, discount, discounts, disc, discnt, disc amt, total discount,
    discount total, remise, descuento, desconto, rabatt, sconto, छूट`,
  discount_percent: 'discount %, disc %, discount percentage, discount pct, discount rate',
  order_discount: 'order discount, bill discount',
  tax: `item tax, line tax, total tax, tax total, tax amount, tax amt, tax, taxes, sales tax, gst amount, gst, vat amount,
    vat, tva, iva, mwst`,
  order_tax: 'order tax, bill tax',
  payment: `payment method, payment type, payment mode, mode of payment, pay mode, payment, paid by, tender, tender type,
    transaction type, paiement, zahlungsart`,
  order_type: 'order type, dining option, service type, order mode',
  channel: 'channel, sales channel, order source, order from, source, platform, sub order type, area',
  staff: `waiter, waiter name, server, server name, staff, staff name, employee, employee name, captain, cashier,
    cashier name, biller, biller name, salesperson, served by, sold by, received by, assign to, user`,
  status: 'status, order status, bill status, item status, state, event type, payment status, financial status',
  void: 'void, voided, is void, is voided, cancelled, canceled, is cancelled, is canceled, deleted',
  ignore: `id, no, sr no, s no, sl no, serial no, line id, line no, row, index, order details id, order detail id,
    order line id, order item id, item selection id, master id, customer, customer id, customer name, customer phone,
    phone, table, table no, covers, persons, guests, cost, cost price, unit cost, total cost, margin, profit, tax rate, tax %,
    gst rate, gst %, hsn, tip, round off, service charge, time zone, location, store, store id, outlet, restaurant name,
    notes, note, ingredients, order total, bill total, bill amount, invoice total, my amount, month, year, weekday`,
});

const UNLISTED_RANK = 100;
const ABOUT_OTHERS =
  /\b(?:customer|guest|staff|employee|server|user|cashier|store|outlet|location|restaurant|brand|table|tab|device|payment|card|discount|tax|modifier|cancel|void|birth|session|shift|register|company|order|supplier)\b/;

/** By its last word: `pizza_name`, `pizza_id` and `pizza_size` are as clear as `item_name`. */
const BY_ENDING: readonly (readonly [RegExp, Suggested])[] = [
  [/\b(?:category|group|type) (?:id|code)$/, 'ignore'],
  [/\b(?:category|group)(?: name)?$/, 'category'],
  [/ (?:id|code)$/, 'code'],
  [/ name$/, 'item'],
  [/ size$/, 'portion'],
  [/\b(?:qty|quantity)\b/, 'quantity'],
  [/\bdate\b/, 'date'],
];

export function isTaxPart(header: string): boolean {
  return /^(?:[csi]|ut)gst(?: (?:amount|amt|inr|rs))?$|^(?:cess|vat(?: amount)?)$/i.test(wordsOf(header).join(' '));
}

export function headingOf(header: string): Heading<Suggested> | null {
  const found = listed(header);
  if (found) return found;
  if (isTaxPart(header) && !header.includes('%')) return { field: 'tax', rank: UNLISTED_RANK };
  // Odoo heads a related field with the path to it: `Order Lines/Product/Name`, `Order Ref/Date`.
  const path = header.split(/(?<!\bw)\//i);
  if (path.length > 1) {
    const last = path.at(-1) ?? '';
    return /^(?:display )?name$/i.test(last)
      ? headingOf(path.slice(0, -1).join('/'))
      : (listed(path.slice(-2).join(' ')) ?? listed(last));
  }
  const words = wordsOf(header).join(' ');
  const [, field] = BY_ENDING.find(([ending]) => ending.test(words)) ?? [];
  if (field === undefined) return null;
  return { field: ABOUT_OTHERS.test(words) && field !== 'date' ? 'ignore' : field, rank: UNLISTED_RANK };
}

/** Such a total is never the whole order's. */
export function saysLine(header: string): boolean {
  return wordsOf(header).includes('line');
}

/** Whether a price's heading itself says that it is for one. `Item price` does not: some tills put the line's there. */
export function saysUnitPrice(header: string): boolean {
  const words = wordsOf(header.replace(/\(.*\)/, '')).join(' ');
  return /\b(?:unit\w*|each|rate|mrp|einzelpreis|selling|menu)\b|^(?:price|prix|precio|preco|preis|prezzo)$/.test(
    words,
  );
}
