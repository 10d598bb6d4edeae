import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { verifyBooks } from '../../src/server/modules/books/verify.ts';
import { openDatabase } from '../../src/server/platform/database/database.ts';
import { chooseGateways } from '../../src/server/platform/gateways/choose.ts';
import { createLogger } from '../../src/server/platform/logging.ts';
import { readSiteContent } from '../../src/server/platform/site-content.ts';
import { createVault } from '../../src/server/platform/vault.ts';
import { createServer } from '../../src/server/server.ts';
import { newStorage } from './storage.ts';

export function storageUnderTest() {
  return newStorage(inject('postgresSocket'));
}

/**
 * The real server on loopback, on the database that this project tests. Its clock stands still at `server.now`, which
 * starts each test at 13:30 in India on 10 June 2026. Afterwards no request may have failed, and the books must verify.
 * `chosen` replaces any of its services, and may be a function that gives them. No job runs unless a test runs it.
 */
export function useServer(chosen = {}) {
  const server = { url: '', now: 0, log: [], storage: null, services: null };
  const resetClock = () => server.setTime('2026-06-10T13:30:00+05:30');
  server.setTime = (instant) => {
    server.now = Date.parse(instant);
  };
  let app = null;

  beforeAll(async () => {
    resetClock();
    server.storage = await newStorage(inject('postgresSocket'), inject('migratedDatabase'));
    const database = await openDatabase(server.storage);
    await database.migrate();
    server.services = {
      database,
      clock: () => server.now,
      log: createLogger('debug', { write: (line) => server.log.push(line) }),
      rateLimits: false,
      demo: true,
      selfHosted: false,
      trialDays: 30,
      publicUrl: 'https://pangat.example',
      staffAppUrl: '/pos',
      content: readSiteContent('content/site.yaml'),
      mail: { smtpUrl: undefined, from: 'pangat@example.com', operatorEmail: 'operator@example.com' },
      gateways: await chooseGateways({}),
      sms: null,
      vault: createVault('a key that is only for tests, and long enough'),
      privateAddresses: false,
      ...(typeof chosen === 'function' ? await chosen() : chosen),
    };
    app = await createServer(server.services, { pagesFolder: null, trustedProxies: 0 });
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
    // Or PostgreSQL goes on visiting it to vacuum it.
    await server.storage.drop?.();
    expect(faults).toEqual([]);
  });
  return server;
}
