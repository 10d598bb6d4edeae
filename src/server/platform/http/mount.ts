import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Endpoint, Page } from '../../../protocol/endpoint.ts';
import { ALIASES } from '../../../protocol/routes/aliases.ts';
import { MAX_EXCHANGE_BYTES } from '../../../protocol/sync/exchange.ts';
import { audited } from '../audit/trail.ts';
import { admit } from '../auth/admit.ts';
import type { Caller, DeviceCaller, OperatorCaller } from '../auth/caller.ts';
import type { Services } from '../services.ts';
import { nullAsAbsent, withoutBlanks } from './absent-values.ts';
import { MAX_BODY_BYTES, parseJsonBody } from './json-body.ts';
import { schemaOf } from './openapi.ts';
import { notFound } from './refusal.ts';
import type { Download, Route } from './route.ts';

declare module 'fastify' {
  interface FastifyRequest {
    caller: Caller | DeviceCaller | OperatorCaller | null;
  }
  interface FastifyContextConfig {
    endpoint?: Endpoint;
  }
}

/** Every id and date that we hand out fits this, so anything else need not be looked for. */
const POSSIBLE_ID = /^[\w.-]{1,100}$/;

/** /api/v1 is /api by another name. */
export function withoutVersion(url: string): string {
  return url.replace(/^\/api\/v1(?=\/)/, '/api');
}

function send(reply: FastifyReply, endpoint: Endpoint, answer: unknown): FastifyReply {
  const { message } = endpoint;
  reply.status(endpoint.created ? 201 : 200).header('cache-control', 'no-store');
  if (endpoint.list) {
    const { items, nextCursor } = answer as Page<unknown>;
    return reply.send({ success: true, message, data: items, next_cursor: nextCursor });
  }
  if (!endpoint.download) return reply.send({ success: true, message, data: answer });

  const { contentType, content, fileName, immutable } = answer as Download;
  if (fileName) reply.header('content-disposition', `attachment; filename="${fileName}"`);
  if (immutable) reply.header('cache-control', 'public, max-age=31536000, immutable');
  if (content instanceof Readable && reply.request.method === 'HEAD') {
    // Fastify would read it to its end, for nobody.
    content.destroy();
    return reply.type(contentType).send(Readable.from([]));
  }
  // Asks nginx to pass events on as they come.
  if (content instanceof Readable) reply.header('x-accel-buffering', 'no');
  return reply.type(contentType).send(content);
}

function readBody(endpoint: Endpoint, request: FastifyRequest): unknown {
  const bytes = request.body as Buffer | undefined;
  if (endpoint.upload) return bytes ?? Buffer.alloc(0);
  return endpoint.body && parseJsonBody(bytes);
}

function withAlias({ endpoint: original, answer }: Route): (Route & { original: Endpoint })[] {
  const path = ALIASES.get(original);
  const aliases = path ? [{ ...original, path, summary: `Another address of ${original.path}` }] : [];
  return [original, ...aliases].map((endpoint) => ({ endpoint, answer, original }));
}

/** The one way onto the API, so that no route can skip the audit log, or its access check before its body is read. */
export function mountRoutes(app: FastifyInstance, services: Services, routes: readonly Route[]): void {
  app.decorateRequest('caller', null);
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_, bytes, done) => done(null, bytes));

  for (const { endpoint, answer, original } of routes.flatMap(withAlias)) {
    if (endpoint.hosted && services.selfHosted) continue;
    app.route({
      method: endpoint.method,
      url: withoutVersion(endpoint.path),
      schema: schemaOf(endpoint),
      // What a device sends is kept and compared exactly as it came.
      ...(endpoint.method === 'POST' && endpoint.access !== 'device' && { validatorCompiler: nullAsAbsent }),
      config: { endpoint },
      bodyLimit: endpoint.upload?.maxBytes ?? (endpoint.access === 'device' ? MAX_EXCHANGE_BYTES : MAX_BODY_BYTES),
      async onRequest(request) {
        request.caller = await admit(services, endpoint, request.headers);
        // A body is read by what its route takes, so a malformed content type is no reason to refuse it.
        delete request.headers['content-type'];
      },
      async preValidation(request) {
        const odd = Object.entries(request.params as object).find(([, value]) => !POSSIBLE_ID.test(value));
        if (odd) throw notFound('That', odd[0]);
        request.query = withoutBlanks(request.query);
        request.body = readBody(endpoint, request);
      },
      async handler({ params, query, body, headers, caller, ip }, reply) {
        const call = { services, nowMs: services.clock(), address: ip, headers, params, query, body, caller };
        call.services = { ...services, database: audited(services.database, original, call) };
        return send(reply, endpoint, await answer(call as never));
      },
    });
  }
}
