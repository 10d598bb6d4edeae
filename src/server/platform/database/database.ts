import { EventEmitter } from 'node:events';
import type { Engine } from './engine.ts';
import { migrate } from './migrate.ts';
import { createScope, type Scope } from './scope.ts';

/** For work on the shared tables alone. It matches no tenant's rows. */
export const NO_TENANT = '';

export interface Storage {
  dataDir: string;
  /** PostgreSQL. Without it, SQLite in `dataDir`. */
  databaseUrl?: string;
}

type Scoped = <Result>(tenantId: string, work: (scope: Scope) => Promise<Result>) => Promise<Result>;

/** See `Engine` for what each kind of access promises. */
export interface Database {
  read: Scoped;
  report: Scoped;
  write: Scoped;
  /** The audit log does not see these. */
  draft: Scoped;
  /** Calls the listener after each commit of this process that announced news for the outlet. Returns its undoing. */
  watch(outletId: string, listener: () => void): () => void;
  migrate(): Promise<string[]>;
  close(): Promise<void>;
}

/** Each driver is loaded only when it is used. */
export async function openEngine({ dataDir, databaseUrl }: Storage): Promise<Engine> {
  if (databaseUrl) return (await import('./postgres.ts')).openPostgres(databaseUrl);
  return (await import('./sqlite.ts')).openSqlite(dataDir);
}

export async function openDatabase(storage: Storage): Promise<Database> {
  const engine = await openEngine(storage);
  const news = new EventEmitter().setMaxListeners(0);

  const scoped =
    (access: 'read' | 'report' | 'write' | 'draft'): Scoped =>
    async (tenantId, work) => {
      const outletIds = new Set<string>();
      const result = await engine[access](tenantId, (execute) =>
        work(createScope(engine.dialect, execute, tenantId, (outletId) => outletIds.add(outletId))),
      );
      for (const outletId of outletIds) news.emit(outletId);
      return result;
    };

  return {
    read: scoped('read'),
    report: scoped('report'),
    write: scoped('write'),
    draft: scoped('draft'),
    watch(outletId, listener) {
      news.on(outletId, listener);
      return () => news.off(outletId, listener);
    },
    migrate: () => migrate(engine),
    close: engine.close,
  };
}
