import { v4 as newKey } from 'uuid';

/** A repeated row of a form. Its key outlasts edits and the removal of its neighbours. */
export type Row<Values> = Values & { key: string };

export function newRow<Values extends object>(values: Values): Row<Values> {
  return { ...values, key: newKey() };
}

export function withChange<R extends { key: string }>(rows: readonly R[], row: R, change: Partial<R>): R[] {
  return rows.map((each) => (each.key === row.key ? { ...each, ...change } : each));
}

export function without<R extends { key: string }>(rows: readonly R[], row: R): R[] {
  return rows.filter(({ key }) => key !== row.key);
}
