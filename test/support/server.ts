import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { verifyBooks } from '../../src/server/modules/books/verify.ts';
import { openDatabase } from '../../src/server/platform/database/database.ts';
import { createLogger } from '../../src/server/platform/logging.ts';
import { createServer } from '../../src/server/server.ts';
import { newStorage } from './storage.ts';

export function storageUnderTest() {
  return newStorage(inject('postgresSocket'));
}

/**
 * The real server on loopback, on the database that this project tests. Its clock stands still at `server.now`, which
 * starts each test at 13:30 in India on 10 June 2026. Afterwards no request may have failed, and the books must verify.
 */
export function useServer({ rateLimits = false } = {}) {
  const server = { url: '', now: 0, log: [], storage: null, services: null };
  const resetClock = () => server.setTime('2026-06-10T13:30:00+05:30');
  server.setTime = (instant) => {
    server.now = Date.parse(instant);
  };
  let app = null;

  beforeAll(async () => {
    resetClock();
    server.storage = await storageUnderTest();
    const database = await openDatabase(server.storage);
    await database.migrate();
    server.services = { database, clock: () => server.now, rateLimits, demo: true };
    const logger = createLogger('debug', { write: (line) => server.log.push(line) });
    app = await createServer(server.services, { logger, pagesFolder: null, trustedProxies: 0 });
    server.url = await app.listen({ host: '127.0.0.1', port: 0 });
  });

  afterEach(() => {
    resetClock();
    expect(server.log.splice(0).filter((line) => line.includes('"err"'))).toEqual([]);
  });

  afterAll(async () => {
    await app.close();
    const faults = [];
    for await (const { fault } of verifyBooks(server.services.database)) if (fault) faults.push(fault);
    await server.services.database.close();
    server.storage.remove();
    expect(faults).toEqual([]);
  });
  return server;
}
