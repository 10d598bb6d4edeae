import type { Page } from '../../../protocol/endpoint.ts';
import { badInput } from './refusal.ts';

export interface Paging {
  limit: number;
  cursor?: string | undefined;
}

export function cursorMatching(cursor: string, shape: RegExp): string {
  if (!shape.test(cursor)) throw badInput('cursor', 'That cursor did not come from this list');
  return cursor;
}

export function numericCursor(cursor: string): number {
  return Number(cursorMatching(cursor, /^\d{1,9}$/));
}

/** For a list that is short enough to load whole. */
export function sliceOf<Item>(all: readonly Item[], { limit, cursor }: Paging): Page<Item> {
  const start = cursor === undefined ? 0 : numericCursor(cursor);
  const end = start + limit;
  return { items: all.slice(start, end), nextCursor: end < all.length ? String(end) : null };
}

/** For rows fetched with one more than the limit, which tells whether there is another page. */
export function pageOf<Row, Item>(
  rows: readonly Row[],
  limit: number,
  cursorOf: (row: Row) => string | number,
  present: (row: Row) => Item,
): Page<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit).map(present), nextCursor: last ? String(cursorOf(last)) : null };
}
