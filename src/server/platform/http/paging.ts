import type { Page } from '../../../protocol/endpoint.ts';
import { badInput, type Refusal } from './refusal.ts';

export interface Paging {
  limit: number;
  cursor?: string | undefined;
}

function badCursor(): Refusal {
  return badInput('cursor', 'That cursor did not come from this list');
}

export function numericCursor(cursor: string): number {
  if (!/^\d{1,9}$/.test(cursor)) throw badCursor();
  return Number(cursor);
}

/**
 * For a list that is short enough to load whole. A cursor names the next item as well as its place, so that removing
 * an earlier one between pages skips nothing.
 */
export function sliceOf<Item extends { id: string } | string>(
  all: readonly Item[],
  { limit, cursor }: Paging,
): Page<Item> {
  const idOf = (item: Item): string => (typeof item === 'string' ? item : item.id);
  const [, place = '', id] = /^(\d+)~(.*)$/.exec(cursor ?? '0~') ?? [];
  const named = all.findIndex((item) => idOf(item) === id);
  const start = named < 0 ? numericCursor(place) : named;
  const next = all[start + limit];
  return { items: all.slice(start, start + limit), nextCursor: next ? `${start + limit}~${idOf(next)}` : null };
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
