import type { BillTotals, Discount, Pricing } from '../bill/calculate-bill.ts';
import type { OrderType, TaxClass } from '../menu/menu.ts';
import type { Currency } from '../money/currency.ts';
import type { Stamp } from '../outlet/business-date.ts';
import type { OutletSettings } from '../outlet/outlet.ts';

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
