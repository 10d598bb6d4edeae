export type FloorShared = Record<never, never>;

export type FloorRows = Record<never, never>;

export const FLOOR_TABLES = {} satisfies Record<keyof FloorRows, true>;
