import { toDecimalText } from '../money/codec.ts';

/** The text of a QR code that pays an exact amount. No confirmation comes back: staff check that it arrived. */
export function upiLink(payment: { upiId: string; payee: string; amountMinor: number; note: string }): string {
  const fields = {
    pa: payment.upiId,
    pn: payment.payee,
    am: toDecimalText(payment.amountMinor),
    cu: 'INR',
    tn: [...payment.note].slice(0, 50).join(''),
  };
  return `upi://pay?${Object.entries(fields)
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join('&')}`;
}
