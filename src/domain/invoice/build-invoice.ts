import { billLines, totalsOf } from '../order/balance.ts';
import type { Bill, Order } from '../order/order.ts';
import type { Invoice, Issuer, PrintedBill } from './invoice.ts';
import { financialYear, type Numbering, nextNumber } from './numbering.ts';

/** The bill as it stands, for the guest to read before paying. */
export function printedBill(order: Order, bill: Bill, issuer: Issuer): PrintedBill {
  const { name, legalName, address, phone, fssai, receiptFooter } = issuer.settings;
  return {
    issued: issuer.stamp,
    issuedBy: issuer.staffName,
    seller: { name, legalName, address, phone, gstin: order.pricing.gstin, fssai, footer: receiptFooter },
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
