export type ReservationShared = {};

export type ReservationRows = {};

export const RESERVATION_TABLES = {} satisfies Record<keyof ReservationRows, true>;
