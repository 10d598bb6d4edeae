import type { Place, Shape } from '../../domain/floor/place.ts';
import type { TableRow } from '../modules/tables/tables.ts';

function at(shape: Shape, x: number, y: number, width = 120, rotation = 0): Place {
  return { x, y, width, depth: shape === 'round' ? width : 120, rotation, shape };
}

/** By table, from 1: booths along a wall, a centre that can be pushed together, a terrace and a bar. */
const PLAN: [section: string, place: Place][] = [
  ['Window', at('booth', 120, 120, 140)],
  ['Window', at('booth', 300, 120, 140)],
  ['Window', at('booth', 480, 120, 140)],
  ['Window', at('booth', 660, 120, 140)],
  ['Centre', at('rectangle', 120, 340)],
  ['Centre', at('rectangle', 320, 340)],
  ['Centre', at('rectangle', 120, 540)],
  ['Centre', at('rectangle', 320, 540)],
  ['Centre', at('rectangle', 620, 340, 120, 45)],
  ['Centre', at('round', 620, 560, 140)],
  ['Outside', at('rectangle', 140, 120, 180)],
  ['Outside', at('rectangle', 400, 120, 180)],
  ['Outside', at('round', 660, 220, 160)],
  ['Outside', at('rectangle', 140, 320, 180)],
  ['Outside', at('rectangle', 400, 320, 180)],
  ['Outside', at('round', 120, 120)],
  ['Outside', at('round', 320, 120)],
  ['Outside', at('round', 520, 120)],
];

/** The section that the visitor is given, so that the till's Mine filter has something to show. */
export const VISITORS_SECTION = 'Window';

export function placed(tables: readonly TableRow[]): TableRow[] {
  return tables.map((table, index) => {
    const [section, place] = PLAN[index] ?? [];
    return section ? { ...table, section, place: JSON.stringify(place) } : table;
  });
}
