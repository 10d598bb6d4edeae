import { useMemo } from 'react';
import { DEFAULT_STATION } from '../../../domain/menu/menu.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import { listMenuItems, type MenuItemView } from '../../../protocol/routes/menu.ts';
import {
  type CategoryView,
  listCategories,
  listOptionGroups,
  type OptionGroupView,
} from '../../../protocol/routes/menu-groups.ts';
import { getMenuStanding } from '../../../protocol/routes/outlet-menus.ts';
import { useCan, useSettings } from '../../platform/office.ts';
import { useData, useList } from '../../platform/queries.ts';
import type { Loadable } from '../../ui/loaded.tsx';

export interface MenuView {
  items: MenuItemView[];
  categories: CategoryView[];
  groups: OptionGroupView[];
}

interface MenuStanding {
  /** Whoever may change the master is shown it. Everybody else is shown what their outlet sells. */
  isMaster: boolean;
  hasOutletMenus: boolean;
  currency: Currency;
}

export function useMenuStanding(): MenuStanding {
  const canManage = useCan('menu.manage');
  const { currency_code: currency } = useSettings();
  const { data } = useData(getMenuStanding, {}, { enabled: canManage, staleTime: 60_000 });
  if (!data) return { isMaster: canManage, hasOutletMenus: false, currency };
  const { may_change_master: isMaster, outlets } = data;
  return {
    isMaster,
    hasOutletMenus: !isMaster || outlets.length > 1 || outlets.some(({ overrides }) => overrides > 0),
    currency: isMaster ? data.master_currency_code : currency,
  };
}

export function useMenu(): Loadable<MenuView> {
  const input = { query: { master: useMenuStanding().isMaster } };
  const queries = [useList(listMenuItems, input), useList(listCategories), useList(listOptionGroups, input)] as const;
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
