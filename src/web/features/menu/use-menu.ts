import { useMemo } from 'react';
import { DEFAULT_STATION } from '../../../domain/menu/menu.ts';
import { listMenuItems, type MenuItemView } from '../../../protocol/routes/menu.ts';
import {
  type CategoryView,
  listCategories,
  listOptionGroups,
  type OptionGroupView,
} from '../../../protocol/routes/menu-groups.ts';
import { useList } from '../../platform/queries.ts';
import type { Loadable } from '../../ui/loaded.tsx';

export interface MenuView {
  items: MenuItemView[];
  categories: CategoryView[];
  groups: OptionGroupView[];
}

export function useMenu(): Loadable<MenuView> {
  const queries = [useList(listMenuItems), useList(listCategories), useList(listOptionGroups)] as const;
  const [{ data: items }, { data: categories }, { data: groups }] = queries;
  return {
    data: useMemo(() => items && categories && groups && { items, categories, groups }, [items, categories, groups]),
    error: queries.find(({ error }) => error)?.error ?? null,
    refetch: () => Promise.all(queries.map(({ refetch }) => refetch())),
  };
}

export function stationsOf({ items, categories }: MenuView): string[] {
  return [DEFAULT_STATION, ...[...categories, ...items].flatMap(({ station }) => station ?? [])];
}

/** Where an item's tickets go when it names no station of its own. */
export function categoryStation(categories: readonly CategoryView[], name: string): string {
  return categories.find((category) => category.name === name)?.station ?? DEFAULT_STATION;
}
