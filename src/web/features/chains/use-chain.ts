import { useMemo } from 'react';
import { listMenuItems, type MenuItemView } from '../../../protocol/routes/menu.ts';
import { listOptionGroups, type OptionGroupView } from '../../../protocol/routes/menu-groups.ts';
import { getMenuStanding, type MenuStanding } from '../../../protocol/routes/outlet-menus.ts';
import { listOutlets, type OutletView } from '../../../protocol/routes/restaurant.ts';
import { useData, useList } from '../../platform/queries.ts';
import type { Loadable } from '../../ui/loaded.tsx';

export interface Chain {
  outlets: OutletView[];
  standing: MenuStanding;
}

/** A portion or an option of the master menu. */
export interface PriceRow {
  id: string;
  /** Its item or option group. */
  subjectId: string;
  name: string;
  /** The category, or for an option its group. */
  section: string;
  price: number;
  item: MenuItemView | null;
}

export interface ChainMenu extends Chain {
  items: MenuItemView[];
  rows: PriceRow[];
}

function together<Data>(data: Data | undefined, queries: readonly Loadable<unknown>[]): Loadable<Data> {
  return {
    data,
    error: queries.find(({ error }) => error)?.error ?? null,
    refetch: () => Promise.all(queries.map(({ refetch }) => refetch())),
  };
}

export function useChain(): Loadable<Chain> {
  const queries = [useList(listOutlets), useData(getMenuStanding)] as const;
  const [{ data: outlets }, { data: standing }] = queries;
  return together(
    useMemo(() => outlets && standing && { outlets, standing }, [outlets, standing]),
    queries,
  );
}

function rowsOf(items: readonly MenuItemView[], groups: readonly OptionGroupView[]): PriceRow[] {
  return [
    ...items.flatMap((item) =>
      item.portions.map(({ id, name, price }) => ({
        ...{ id, price, item, subjectId: item.id, section: item.category },
        name: name ? `${item.name} (${name})` : item.name,
      })),
    ),
    ...groups.flatMap((group) =>
      group.options.map(({ id, name, price }) => ({
        id,
        name,
        price,
        item: null,
        subjectId: group.id,
        section: `Options: ${group.name}`,
      })),
    ),
  ];
}

export function useChainMenu(): Loadable<ChainMenu> {
  const master = { query: { master: true } };
  const queries = [useChain(), useList(listMenuItems, master), useList(listOptionGroups, master)] as const;
  const [{ data: chain }, { data: items }, { data: groups }] = queries;
  const data = useMemo(
    () => chain && items && groups && { ...chain, items, rows: rowsOf(items, groups) },
    [chain, items, groups],
  );
  return together(data, queries);
}

export function matches(typed: string, ...texts: string[]): boolean {
  const text = texts.join(' ').toLowerCase();
  return typed
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}
