import { DEFAULT_STATION } from '../../../domain/menu/menu.ts';
import { listMenuItems } from '../../../protocol/routes/menu.ts';
import { listCategories } from '../../../protocol/routes/menu-groups.ts';
import { useList } from '../../platform/queries.ts';

/** The stations that the menu sends anything to. */
export function useStations(): string[] {
  const categories = useList(listCategories).data ?? [];
  const items = useList(listMenuItems).data ?? [];
  const stations = [
    ...categories.map(({ station }) => station ?? DEFAULT_STATION),
    ...items.flatMap(({ station }) => station ?? []),
  ];
  return [...new Set(stations)].sort();
}
