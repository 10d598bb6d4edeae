import { groupBy } from './group-by.ts';
import { boxAround, GRID_CM, type Place, withinFloor } from './place.ts';

const SIDE_CM = 120;
const AISLE_CM = 80;
const MARGIN_CM = 40;
/** Four small tables and their aisles, which a tablet shows without scrolling sideways. */
const SHORTEST_ROW_CM = 760;

export interface Placeable {
  area: string;
  capacity: number;
  place?: Place | null;
}

export type Placed<Table> = Table & { place: Place };

function widthFor(capacity: number): number {
  return Math.min(2 * SIDE_CM, SIDE_CM + 40 * Math.max(0, Math.ceil((capacity - 4) / 2)));
}

/** Gives out places row by row, below all that stands in an area. A large hall gets longer rows. */
export function rowsBelow(standing: readonly Place[], count: number): (capacity: number) => Place {
  const rowCm = Math.max(SHORTEST_ROW_CM, Math.floor(Math.sqrt(count)) * (SIDE_CM + AISLE_CM));
  let top = standing.length > 0 ? Math.ceil(boxAround(standing).bottom / GRID_CM) * GRID_CM + AISLE_CM : MARGIN_CM;
  let left = MARGIN_CM;
  return (capacity) => {
    const width = widthFor(capacity);
    if (left + width > rowCm) [left, top] = [MARGIN_CM, top + SIDE_CM + AISLE_CM];
    const [x, y] = [left + width / 2, top + SIDE_CM / 2];
    left += width + AISLE_CM;
    return withinFloor({ x, y, width, depth: SIDE_CM, rotation: 0, shape: capacity <= 2 ? 'round' : 'rectangle' });
  };
}

/** Every table with a place: its own, or one that overlaps nothing. The same tables always get the same places. */
export function arranged<Table extends Placeable>(tables: readonly Table[]): Placed<Table>[] {
  const places = new Map<Table, Place>();
  for (const inArea of groupBy(tables, ({ area }) => area).values()) {
    const standing = inArea.flatMap(({ place }) => place ?? []);
    const next = rowsBelow(standing, inArea.length);
    for (const table of inArea) places.set(table, table.place ?? next(table.capacity));
  }
  return tables.map((table) => (table.place ? table : { ...table, place: places.get(table) }) as Placed<Table>);
}
