import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Engine } from './engine.ts';
import { migrate } from './migrate.ts';
import { createScope, type Scope } from './scope.ts';

/** For work on the shared tables alone. It matches no tenant's rows. */
export const NO_TENANT = '';

/** A draft stands back while writers queue, but not for ever: a busy server must still finish an import. */
const DRAFT_REST_MS = 5;
const MAX_DRAFT_RESTS = 20;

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

  const [write, draft] = [scoped('write'), scoped('draft')];
  let writers = 0;

  return {
    read: scoped('read'),
    report: scoped('report'),
    write(tenantId, work) {
      writers += 1;
      return write(tenantId, work).finally(() => {
        writers -= 1;
      });
    },
    async draft(tenantId, work) {
      for (let rests = 0; writers > 1 && rests < MAX_DRAFT_RESTS; rests += 1) await sleep(DRAFT_REST_MS);
      return draft(tenantId, work);
    },
    watch(outletId, listener) {
      news.on(outletId, listener);
      return () => news.off(outletId, listener);
    },
    migrate: () => migrate(engine),
    close: engine.close,
  };
}
