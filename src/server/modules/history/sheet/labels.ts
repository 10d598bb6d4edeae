import type { OrderType } from '../../../../domain/menu/menu.ts';
import type { PaymentMethod } from '../../../../domain/order/order.ts';
import type { Channel } from '../../../../domain/order/origin.ts';
import { phraseReader, wordsOf } from '../../../platform/files/words.ts';

function byWords<Value>(rules: readonly (readonly [Value, RegExp])[]): (cell: string) => Value | null {
  return (cell) => {
    const words = wordsOf(cell).join(' ');
    return rules.find(([, pattern]) => pattern.test(words))?.[0] ?? null;
  };
}

export const readPayment = byWords<PaymentMethod>([
  ['cash', /^(?:cash|cod|especes|efectivo|bar|dinheiro)\b/],
  ['upi', /\b(?:upi|g ?pay|google pay|phone ?pe|bhim)\b/],
  ['prepaid', /\bgift (?:card|voucher)\b/],
  ['card', /\b(?:card|visa|master ?card|amex|rupay|debit|carte|tarjeta|karte)\b/],
  ['wallet', /\b(?:wallet|paytm)\b/],
  ['platform', /\b(?:swiggy|zomato|uber ?eats)\b/],
  ['account', /^(?:due(?: payment)?|on account|(?:customer|house) account)$/],
]);

export const readOrderType = byWords<OrderType>([
  ['dine_in', /\b(?:dine ?in|for here|eat in|sur place)\b/],
  ['delivery', /\b(?:delivery|livraison)\b/],
  ['takeaway', /\b(?:take ?(?:away|out)|pick ?up|to go|parcel|emporter)\b/],
]);

export const readChannel = byWords<Channel>([
  ['swiggy', /\bswiggy\b/],
  ['zomato', /\bzomato\b/],
  ['uber_eats', /\buber ?eats\b/],
  ['table_qr', /\bqr\b/],
  ['storefront', /\b(?:storefront|web ?site|online (?:store|ordering)|square online|own site)\b/],
]);

/** A status that means no sale was made. */
export const readStatus = byWords<'cancelled' | 'refund'>([
  ['cancelled', /^(?!not )(?:\w+ )?(?:cancel\w*|void\w*|deleted|rejected|failed|draft|annule\w*|anulad\w|storn\w+)\b/],
  ['refund', /^(?:refund|return|sales return)$/],
]);

const readTotal = phraseReader([
  [true, 'total, totals, grand total, subtotal, day total, net total, total sales, sum, min, max, avg, average'],
  [true, 'total général, totale, totaal, total geral, summe, gesamt, कुल, कुल योग'],
]);

export function isTotalLabel(cell: string): boolean {
  return readTotal(cell.replace(/\s*\(.{0,30}\)$|^(total) for .*/i, '$1')) !== null;
}
