import { DEFAULT_STATION } from '../../../domain/menu/menu.ts';
import { listMenuItems } from '../../../protocol/routes/menu.ts';
import { listCategories } from '../../../protocol/routes/menu-groups.ts';
import { useList } from '../../platform/queries.ts';

/** The stations that the menu sends anything to. */
export function useStations(): string[] {
  const categories = useList(listCategories).data ?? [];
  const items = useList(listMenuItems).data ?? [];
  const stations = [
    ...categories.flatMap(({ station }) => station ?? []),
    ...items.map(
      ({ station, category_id }) =>
        station ?? categories.find(({ id }) => id === category_id)?.station ?? DEFAULT_STATION,
    ),
  ];
  return [...new Set(stations)].sort();
}
