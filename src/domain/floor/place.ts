export const SHAPES = ['rectangle', 'round', 'booth'] as const;
export type Shape = (typeof SHAPES)[number];

/** Lengths are centimetres. */
export const FLOOR_LIMITS = {
  extent: 20_000,
  smallestSide: 60,
  largestSide: 1_200,
  tablesInJoin: 20,
  sectionName: 40,
} as const;

export const GRID_CM = 20;
export const TURN_DEGREES = 15;

/** Where a table stands in its area. `x` and `y` are its centre, from the top left; it turns clockwise about that. */
export interface Place {
  x: number;
  y: number;
  width: number;
  depth: number;
  rotation: number;
  shape: Shape;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The upright box around a table as it is turned. */
export function boxOf({ x, y, width, depth, rotation }: Place): Box {
  const cos = Math.abs(Math.cos((rotation * Math.PI) / 180));
  const sin = Math.abs(Math.sin((rotation * Math.PI) / 180));
  const across = Math.round((width * cos + depth * sin) / 2);
  const down = Math.round((width * sin + depth * cos) / 2);
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

export function boxAround(places: readonly Place[]): Box {
  const boxes = places.map(boxOf);
  if (boxes.length === 0) return { left: 0, top: 0, right: 0, bottom: 0 };
  return {
    left: Math.min(...boxes.map((box) => box.left)),
    top: Math.min(...boxes.map((box) => box.top)),
    right: Math.max(...boxes.map((box) => box.right)),
    bottom: Math.max(...boxes.map((box) => box.bottom)),
  };
}

export function snapped(value: number, step: number): number {
  return Math.round(value / step) * step;
}

function between(low: number, value: number, high: number): number {
  return Math.min(high, Math.max(low, Math.round(value)));
}

/** The nearest place that can be saved, with all of the table on the floor. */
export function withinFloor(place: Place): Place {
  const { smallestSide, largestSide, extent } = FLOOR_LIMITS;
  const sized = {
    ...place,
    width: between(smallestSide, place.width, largestSide),
    depth: between(smallestSide, place.depth, largestSide),
    rotation: ((Math.round(place.rotation) % 360) + 360) % 360,
  };
  const { right, bottom } = boxOf({ ...sized, x: 0, y: 0 });
  return { ...sized, x: between(right, place.x, extent - right), y: between(bottom, place.y, extent - bottom) };
}
