export interface LeakageShared {}

export interface LeakageRows {}

export const LEAKAGE_TABLES = {} satisfies Record<keyof LeakageRows, true>;
