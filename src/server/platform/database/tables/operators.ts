export type OperatorShared = {};

export type OperatorRows = {};

export const OPERATOR_TABLES = {} satisfies Record<keyof OperatorRows, true>;
