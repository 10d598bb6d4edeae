import { type Currency, formatMoney } from '../../../../domain/money/currency.ts';
import type { NewPayment } from '../../../../domain/order/order.ts';
import { METHOD_LABELS } from '../../../../domain/printing/wording.ts';

export function paymentText({ method, amountMinor, tipMinor }: NewPayment, currency: Currency): string {
  const paid = `${METHOD_LABELS[method]} ${formatMoney(amountMinor, currency)}`;
  return tipMinor > 0 ? `${paid} + ${formatMoney(tipMinor, currency)} tip` : paid;
}
