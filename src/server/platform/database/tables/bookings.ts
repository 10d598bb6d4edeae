export type BookingShared = Record<never, never>;

export type BookingRows = Record<never, never>;

export const BOOKING_TABLES = {} satisfies Record<keyof BookingRows, true>;
