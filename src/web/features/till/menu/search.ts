import type { MenuItem } from '../../../../domain/menu/menu.ts';

export interface Query {
  quantity: number;
  text: string;
}

export interface SearchEntry {
  item: MenuItem;
  code: string;
  name: string;
  initials: string;
}

function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .trim();
}

/** "3*pt" is three of whatever "pt" finds. */
export function parseQuery(typed: string): Query {
  const [, quantity = '1', text = typed] = /^\s*([1-9]\d{0,3})\s*\*(.*)$/.exec(typed) ?? [];
  return { quantity: Number(quantity), text: plain(text) };
}

export function searchIndex(items: readonly MenuItem[]): SearchEntry[] {
  return items.map((item) => {
    const name = plain(item.name);
    const initials = name
      .split(/\s+/)
      .map((word) => word[0])
      .join('');
    return { item, code: plain(item.shortCode ?? ''), name, initials };
  });
}

/** Best first. */
const MATCHES: ((entry: SearchEntry, text: string) => boolean)[] = [
  ({ code }, text) => code === text,
  ({ name }, text) => name === text,
  ({ name }, text) => name.startsWith(text),
  ({ name }, text) => text.split(/\s+/).every((word) => ` ${name}`.includes(` ${word}`)),
  ({ code }, text) => code.startsWith(text),
  ({ initials }, text) => initials.startsWith(text),
  ({ name }, text) => text.split(/\s+/).every((word) => name.includes(word)),
];

export function search(index: readonly SearchEntry[], text: string): MenuItem[] {
  return index
    .map((entry) => ({ item: entry.item, rank: MATCHES.findIndex((matches) => matches(entry, text)) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

/** A number is typed without looking, so Enter must not take dish 120 for a mistyped 12. */
export function isSafeGuess(item: MenuItem, text: string): boolean {
  return !/^\d+$/.test(text) || plain(item.shortCode ?? '') === text;
}
