import type { OrderType } from '../../../domain/menu/menu.ts';
import { type Currency, formatMoney } from '../../../domain/money/currency.ts';
import type { OrderDetails } from '../../../domain/order/order.ts';
import { ORDER_TYPE_LABELS, tableText } from '../../../domain/printing/wording.ts';

/** The server parks a command whose text has control characters, and a paste can bring them in. */
export function cleanText(text: string): string {
  return text
    .toWellFormed()
    .replace(/\p{Cc}+/gu, ' ')
    .trim();
}

export function countText(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "₹120", for keys that are read at a glance. */
export function shortMoney(minor: number, currency: Currency): string {
  return formatMoney(minor, currency).replace(/\.00$/, '');
}

export function ageText(since: string, nowMs: number): string {
  const minutes = Math.max(0, Math.floor((nowMs - Date.parse(since)) / 60_000));
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function placeText({ type, table }: { type: OrderType; table: OrderDetails['table'] }): string {
  return table ? tableText(table.name) : ORDER_TYPE_LABELS[type];
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
