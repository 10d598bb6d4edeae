export type PrintingShared = Record<never, never>;

export type PrintingRows = Record<never, never>;

export const PRINTING_TABLES = {} satisfies Record<keyof PrintingRows, true>;
