import { readdir } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { appForPath } from '../../../protocol/apps.ts';
import { installedAppAt } from '../../../protocol/installed-apps.ts';
import type { Services } from '../services.ts';
import { Refusal } from './refusal.ts';
import { siteHandler } from './site.ts';
import { serveWorkers } from './workers.ts';

/** The addresses of the built files, but for each app's page. A route for each would be a sixth of the server's start. */
async function filesIn(folder: string): Promise<Set<string>> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => `/${relative(folder, join(parentPath, name)).replaceAll(sep, '/')}`);
  return new Set(paths.filter((path) => !/^\/[^/]+\/index\.html|\/\./.test(path)));
}

/** Serves the built pages. An address that is not a file belongs to the site, or to an app whose router takes it from there. */
export async function servePages(app: FastifyInstance, services: Services, folder: string | null): Promise<void> {
  if (folder) {
    serveWorkers(app, services, folder);
    await app.register(fastifyStatic, {
      root: folder,
      serve: false,
      index: false,
      preCompressed: true,
      cacheControl: false,
      setHeaders(response, path) {
        const hashed = path.includes(`${sep}assets${sep}`);
        response.setHeader('cache-control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
      },
    });
  }
  const files = folder ? await filesIn(folder) : new Set();
  const sendSite = folder && siteHandler(services, folder);
  app.setNotFoundHandler(async (request, reply) => {
    const [path = ''] = request.url.split('?');
    const isRead = ['GET', 'HEAD'].includes(request.method);
    if (isRead && files.has(path)) return reply.sendFile(path.slice(1));
    const isPage = isRead && !/^\/(api|assets)(\/|$)/.test(path);
    if (!sendSite || !isPage) throw new Refusal(404, 'not_found', 'There is nothing at this address');
    const name = installedAppAt(path) ?? appForPath(path);
    // A gateway's form opens the guest's bank in a window, and must hear back from it.
    if (name === 'shop') reply.header('cross-origin-opener-policy', 'same-origin-allow-popups');
    return name === 'site' ? sendSite(path, request, reply) : reply.sendFile(`${name}/index.html`);
  });
}
