import type { Dialect } from '../../../../migrations/migration.ts';

/** Calls made without waiting for each other run in order, and on PostgreSQL share one round trip. */
export type Execute = (sql: string, parameters?: readonly unknown[]) => Promise<unknown[]>;

export type Work<Result> = (execute: Execute) => Promise<Result>;

/** Every difference between the two databases sits behind this. */
export interface Engine {
  dialect: Dialect;
  /** Short reads of what is committed. Each statement may see a later state than the one before. */
  read<Result>(tenantId: string, work: Work<Result>): Promise<Result>;
  /** Long reads of one unchanging state, which do not hold up sales. */
  report<Result>(tenantId: string, work: Work<Result>): Promise<Result>;
  /** All or nothing, and on disk before it resolves. It must wait for nothing but the database. */
  write<Result>(tenantId: string, work: Work<Result>): Promise<Result>;
  /**
   * For bulk that nobody is promised yet: a write that does not wait for the disk. A crash may lose the last drafts,
   * each whole. Any later `write` that changes something makes them safe.
   */
  draft<Result>(tenantId: string, work: Work<Result>): Promise<Result>;
  /** A transaction that may change the schema, one at a time across all servers. */
  alter<Result>(work: Work<Result>): Promise<Result>;
  close(): Promise<void>;
}

const UNREACHABLE = /^(ECONN|EPIPE|ETIMEDOUT|57P|55P03|25P03|08|53|SQLITE_(BUSY|FULL|IOERR))/;

/** The database is down, full or busy: the call was fine and may be tried again. */
export function isUnavailable(error: Error & { code?: unknown }): boolean {
  return (
    UNREACHABLE.test(String(error.code)) ||
    /^(Connection terminated|timeout exceeded)|not queryable$/.test(error.message)
  );
}

export function isUniqueViolation({ code }: { code?: unknown }): boolean {
  return code === '23505' || code === 'SQLITE_CONSTRAINT_UNIQUE';
}
