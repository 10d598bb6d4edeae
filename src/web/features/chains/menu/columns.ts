import { useQueries } from '@tanstack/react-query';
import { getOutletMenu, type OutletMenu, type OverrideView } from '../../../../protocol/routes/outlet-menus.ts';
import type { OutletView } from '../../../../protocol/routes/restaurant.ts';
import type { ApiError } from '../../../platform/api.ts';
import { queryKey } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import type { Loadable } from '../../../ui/loaded.tsx';
import type { PriceRow } from '../use-chain.ts';

/** One outlet in the grid. */
export interface Column {
  outlet: OutletView;
  overrides: Map<string, OverrideView>;
  /** Empty unless its currency is not the master's. */
  unset: Set<string>;
  isAbroad: boolean;
}

function columnOf(outlet: OutletView, menu: OutletMenu): Column {
  return {
    outlet,
    overrides: new Map(menu.overrides.map((own) => [own.id, own])),
    unset: new Set(menu.prices_not_set),
    isAbroad: menu.currency_code !== menu.master_currency_code,
  };
}

export function useColumns(outlets: readonly OutletView[]): Loadable<Column[]> {
  const results = useQueries({
    queries: outlets.map(({ id }) => ({
      queryKey: queryKey(getOutletMenu, 'data', { params: { id } }),
      queryFn: () => api.call(getOutletMenu, { params: { id } }),
    })),
  });
  const columns = outlets.flatMap((outlet, index) => {
    const menu = results[index]?.data;
    return menu ? columnOf(outlet, menu) : [];
  });
  return {
    data: columns.length === outlets.length ? columns : undefined,
    error: (results.find(({ error }) => error)?.error as ApiError | undefined) ?? null,
    refetch: () => Promise.all(results.map(({ refetch }) => refetch())),
  };
}

export function ownPrice(
  { overrides }: Column,
  row: Pick<PriceRow, 'id' | 'subjectId'>,
): OverrideView['prices'][number] | undefined {
  return overrides.get(row.subjectId)?.prices.find(({ id }) => id === row.id);
}

export function isSoldAt({ overrides }: Column, { item }: PriceRow): boolean {
  return !item || (overrides.get(item.id)?.on_menu ?? item.on_menu);
}
