import type { OrderType } from '../../../domain/menu/menu.ts';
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

export function placeText({ type, table }: { type: OrderType; table: OrderDetails['table'] }): string {
  return table ? tableText(table.name) : ORDER_TYPE_LABELS[type];
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
