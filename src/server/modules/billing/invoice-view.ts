import type { BillingInvoice, BillingLine } from '../../../domain/billing/invoice.ts';
import { toMajor, toPercent } from '../../../domain/money/codec.ts';
import type { BillingInvoiceView, BillingLineView } from '../../../protocol/routes/subscriptions.ts';

export function lineView({ description, quantity, amountMinor }: BillingLine): BillingLineView {
  return { description, quantity, amount: toMajor(amountMinor) };
}

export function invoiceView(invoice: BillingInvoice): BillingInvoiceView {
  const { totalMinor, taxableMinor, taxes, lines, ...unpriced } = invoice;
  const {
    seller: _seller,
    buyer: _buyer,
    sac: _sac,
    placeOfSupply: _place,
    paymentReference: _reference,
    ...shown
  } = unpriced;
  return {
    ...shown,
    amount: toMajor(totalMinor),
    taxable: toMajor(taxableMinor),
    taxes: taxes.map(({ name, ratePpm, amountMinor }) => ({
      name,
      rate: toPercent(ratePpm),
      amount: toMajor(amountMinor),
    })),
    lines: lines.map(lineView),
  };
}
