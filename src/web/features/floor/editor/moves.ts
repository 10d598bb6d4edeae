import { GRID_CM, type Place, snapped, TURN_DEGREES, withinFloor } from '../../../../domain/floor/place.ts';

export type Grip = 'move' | 'resize' | 'rotate';

export interface Point {
  x: number;
  y: number;
}

export function turned({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** Keeps the corner opposite the handle where it is, however the table is turned. */
function resized(place: Place, width: number, depth: number): Place {
  const sized = withinFloor({ ...place, width, depth });
  const shift = turned({ x: (sized.width - place.width) / 2, y: (sized.depth - place.depth) / 2 }, place.rotation);
  return withinFloor({ ...sized, x: place.x + shift.x, y: place.y + shift.y });
}

/** Where a table is once a grip on it has been dragged between two points of the floor. */
export function dragged(place: Place, grip: Grip, from: Point, to: Point, snaps: boolean): Place {
  const onGrid = (cm: number): number => snapped(cm, snaps ? GRID_CM : 1);
  const by = { x: to.x - from.x, y: to.y - from.y };
  if (grip === 'move') return withinFloor({ ...place, x: onGrid(place.x + by.x), y: onGrid(place.y + by.y) });
  if (grip === 'resize') {
    const along = turned(by, -place.rotation);
    return resized(place, onGrid(place.width + along.x), onGrid(place.depth + along.y));
  }
  const bearing = ({ x, y }: Point): number => (Math.atan2(y - place.y, x - place.x) * 180) / Math.PI;
  const rotation = snapped(place.rotation + bearing(to) - bearing(from), snaps ? TURN_DEGREES : 1);
  return withinFloor({ ...place, rotation });
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Null for a key that does nothing to a table. */
export function keyed(
  place: Place,
  { key, shiftKey }: Pick<KeyboardEvent, 'key' | 'shiftKey'>,
  snaps: boolean,
): Place | null {
  if (key.toLowerCase() === 'r') {
    return withinFloor({ ...place, rotation: place.rotation + (shiftKey ? -1 : 1) * (snaps ? TURN_DEGREES : 1) });
  }
  const arrow = ARROWS[key];
  if (!arrow) return null;
  const [x, y] = [arrow.x * (snaps ? GRID_CM : 1), arrow.y * (snaps ? GRID_CM : 1)];
  if (shiftKey) return resized(place, place.width + x, place.depth + y);
  return withinFloor({ ...place, x: place.x + x, y: place.y + y });
}
