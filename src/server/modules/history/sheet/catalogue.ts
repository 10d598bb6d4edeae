import type { Destination, KnownItem } from './sales-file.ts';

export interface Listed {
  item: KnownItem;
  /** Where the code or the name settles it. */
  portion?: KnownItem['portions'][number];
}

/** The menu, as a file's lines may refer to it. */
export interface Catalogue {
  byCode(code: string): Listed | null;
  byName(name: string): Listed | null;
}

export function fold(text: string): string {
  return text.toLowerCase().replace(/\s+/g, ' ');
}

/** A spreadsheet drops the zeros of 007, and may write 7 as 7.0 or 1234 as 1,234. */
export function foldNumber(text: string): string {
  const plain = text.replace(/^'/, '');
  if (!/^\d+(?:,\d{3})*(?:[.,]00?)?$/.test(plain)) return fold(plain);
  return plain.replace(/[.,]00?$|,/g, '').replace(/^0+(?=\d)/, '');
}

export function catalogueOf({ items, codes }: Pick<Destination, 'items' | 'codes'>): Catalogue {
  const byId = new Map(items.map((item) => [item.id, item]));
  const byCode = new Map<string, Listed>();
  const byName = new Map<string, Listed>();
  for (const item of items.toReversed()) {
    if (item.shortCode) byCode.set(foldNumber(item.shortCode), { item });
    for (const portion of item.portions) byName.set(fold(`${item.name} (${portion.name})`), { item, portion });
  }
  for (const item of items.toReversed()) byName.set(fold(item.name), { item });
  for (const { code, itemId, portionId } of codes) {
    const item = byId.get(itemId);
    const portion = item?.portions.find(({ id }) => id === portionId);
    if (item && portion) byCode.set(foldNumber(code), { item, portion });
  }
  return {
    byCode: (code) => byCode.get(foldNumber(code)) ?? null,
    byName: (name) => byName.get(fold(name)) ?? null,
  };
}
