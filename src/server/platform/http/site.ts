import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { SELF_HOSTED_START, type Site, type SiteBundle, type SiteFile } from '../../../protocol/site.ts';
import type { Services } from '../services.ts';

const MAX_LOGGED_PATH = 200;
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;

interface Drawn {
  text: string;
  gzipped: Buffer;
  etag: string;
}

/** The bundle that draws the site sits beside the pages' folder, since it is not for browsers. */
async function loadSite(services: Services, pagesFolder: string): Promise<Site> {
  const { content, trialDays, publicUrl, demo, selfHosted, clock } = services;
  const [bundle, template, manifest] = await Promise.all([
    import(pathToFileURL(join(pagesFolder, '../site/open-site.js')).href) as Promise<SiteBundle>,
    readFile(join(pagesFolder, 'site/index.html'), 'utf8'),
    readFile(join(pagesFolder, '.vite/manifest.json'), 'utf8'),
  ]);
  const facts = { content, trialDays, publicUrl, demo, selfHosted, year: new Date(clock()).getUTCFullYear() };
  return bundle.openSite(facts, { template, manifest: JSON.parse(manifest) });
}

async function draw(file: SiteFile): Promise<Drawn> {
  const text = await file.draw();
  const etag = `W/"${createHash('sha256').update(text).digest('base64url')}"`;
  return { text, etag, gzipped: await promisify(gzip)(text, { level: 9 }) };
}

function send({ headers }: FastifyRequest, reply: FastifyReply, type: string, drawn: Drawn): FastifyReply {
  reply.headers({ 'cache-control': 'no-cache', vary: 'accept-encoding', etag: drawn.etag });
  if (reply.statusCode === 200 && headers['if-none-match']?.includes(drawn.etag)) return reply.status(304).send();
  reply.type(`${type}; charset=utf-8`);
  if (!ACCEPTS_GZIP.test(String(headers['accept-encoding']))) return reply.send(drawn.text);
  return reply.header('content-encoding', 'gzip').send(drawn.gzipped);
}

type SiteHandler = (path: string, request: FastifyRequest, reply: FastifyReply) => Promise<FastifyReply>;

/** Each page is drawn when it is first asked for, by which time the server knows its own address, and then kept. */
export function siteHandler(services: Services, pagesFolder: string): SiteHandler {
  let loading: Promise<Site> | undefined;
  const kept = new Map<SiteFile, Promise<Drawn>>();

  return async (path, request, reply) => {
    if (services.selfHosted && path === '/') return reply.redirect(SELF_HOSTED_START);
    loading ??= loadSite(services, pagesFolder);
    const site = await loading;
    const file = site.find(path) ?? site.notFound;
    if (file === site.notFound) {
      request.log.info({ path: path.slice(0, MAX_LOGGED_PATH) }, 'no page at this address');
      reply.status(404);
    }
    const drawing = kept.get(file) ?? draw(file);
    kept.set(file, drawing);
    return send(request, reply, file.type, await drawing);
  };
}
