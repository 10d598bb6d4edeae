import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { FastifyInstance } from 'fastify';
import { type Database, openDatabase, type Storage } from '../server/platform/database/database.ts';
import { createLogger } from '../server/platform/logging.ts';
import { createServer } from '../server/server.ts';

const SHUTDOWN_GRACE_MS = 10_000;
const IDLE_SWEEP_MS = 100;

interface ServeOptions extends Storage {
  port: number;
  host: string;
  trustedProxies: number;
  logLevel: string;
  demo: 'on' | 'off';
  rateLimits: 'on' | 'off';
}

function stopOnSignal(app: FastifyInstance, database: Database): void {
  let stopping = false;
  async function stop(): Promise<void> {
    // Under npm a signal arrives twice: from the terminal, and passed on.
    if (stopping) return;
    stopping = true;
    app.log.info('finishing the requests under way');
    // A kept-alive connection falls idle only once its last answer has gone.
    setInterval(() => app.server.closeIdleConnections(), IDLE_SWEEP_MS).unref();
    setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_GRACE_MS).unref();
    await app.close();
    await database.close();
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
}

function addressOf(app: FastifyInstance, host: string): string {
  const { port } = app.server.address() as AddressInfo;
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

export async function serve(options: ServeOptions): Promise<void> {
  const { host, port, trustedProxies } = options;
  const database = await openDatabase(options);
  await database.migrate();

  const pages = fileURLToPath(new URL('../web', import.meta.url));
  const services = { database, clock: Date.now, demo: options.demo === 'on', rateLimits: options.rateLimits === 'on' };
  const http = {
    logger: createLogger(options.logLevel),
    pagesFolder: existsSync(pages) ? pages : null,
    trustedProxies,
  };
  const app = await createServer(services, http);
  await app.listen({ host, port }).catch((error) => {
    throw error.code === 'EADDRINUSE' ? new Error(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  stopOnSignal(app, database);

  const address = addressOf(app, host);
  console.log(`Pangat is ready at ${address}`);
  if (services.demo) console.log(`Try a demo restaurant, with a menu, tables and 90 days of sales: ${address}/demo`);
}
