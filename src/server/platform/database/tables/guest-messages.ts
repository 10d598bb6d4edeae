export type GuestMessageShared = Record<never, never>;

export type GuestMessageRows = Record<never, never>;

export const GUEST_MESSAGE_TABLES = {} satisfies Record<keyof GuestMessageRows, true>;
