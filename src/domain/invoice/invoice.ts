import type { BillTotals, Discount, Pricing } from '../bill/calculate-bill.ts';
import type { OrderType, TaxClass } from '../menu/menu.ts';
import type { Currency } from '../money/currency.ts';
import { billLines, totalsOf } from '../order/balance.ts';
import type { Bill, Order } from '../order/order.ts';
import type { Stamp } from '../outlet/business-date.ts';
import type { OutletSettings } from '../outlet/outlet.ts';
import { financialYear, type Numbering, nextNumber } from './numbering.ts';

export interface Seller {
  name: string;
  legalName: string;
  address: string;
  phone: string;
  gstin: string | null;
  fssai: string | null;
  footer: string;
}

export interface InvoiceLine {
  id: string;
  menuItemId: string;
  name: string;
  portionName: string;
  optionNames: string[];
  category: string;
  quantity: number;
  unitPriceMinor: number;
  taxClass: TaxClass;
  taxRatePpm: number;
  discount: Discount | null;
}

/** Everything that a bill prints. It refers to nothing that can change later. */
export interface PrintedBill {
  issued: Stamp;
  issuedBy: string;
  seller: Seller;
  currency: Currency;
  pricing: Pricing;
  orderType: OrderType;
  token: string;
  tableName: string | null;
  customerName: string;
  customerPhone: string;
  deliveryAddress: string;
  lines: InvoiceLine[];
  discount: Discount | null;
  serviceChargePpm: number;
  totals: BillTotals;
}

export interface Invoice extends PrintedBill {
  number: string;
}

/** Who issues a document, where and when. */
export interface Issuer {
  settings: OutletSettings;
  stamp: Stamp;
  staffName: string;
}

export function invoiceTitle(pricing: Pricing): string {
  if (pricing.regime === 'composition') return 'Bill of Supply';
  return pricing.regime === 'single' ? 'Invoice' : 'Tax Invoice';
}

/** The bill as it stands, for the guest to read before paying. */
export function printedBill(order: Order, bill: Bill, issuer: Issuer): PrintedBill {
  const { name, legalName, address, phone, gstin, fssai, receiptFooter } = issuer.settings;
  return {
    issued: issuer.stamp,
    issuedBy: issuer.staffName,
    seller: { name, legalName, address, phone, gstin, fssai, footer: receiptFooter },
    currency: order.currency,
    pricing: order.pricing,
    orderType: order.type,
    token: order.token,
    tableName: order.table?.name ?? null,
    customerName: order.customerName,
    customerPhone: order.customerPhone,
    deliveryAddress: order.deliveryAddress,
    lines: billLines(order, bill).map((line) => ({
      id: line.id,
      menuItemId: line.menuItemId,
      name: line.name,
      portionName: line.portionName,
      optionNames: line.options.map((option) => option.name),
      category: line.category,
      quantity: line.quantity,
      unitPriceMinor: line.unitPriceMinor,
      taxClass: line.taxClass,
      taxRatePpm: line.taxRatePpm,
      discount: line.discount,
    })),
    discount: bill.discount,
    serviceChargePpm: bill.serviceChargePpm,
    totals: totalsOf(order, bill),
  };
}

/** The number is used up only when the command that carries this invoice is saved. */
export function buildInvoice(order: Order, bill: Bill, issuer: Issuer, numbering: Numbering): Invoice {
  const type = order.pricing.regime === 'composition' ? 'B' : 'T';
  const year = financialYear(issuer.stamp.calendarDate, issuer.settings.country);
  return { number: nextNumber(numbering, type, year), ...printedBill(order, bill, issuer) };
}
