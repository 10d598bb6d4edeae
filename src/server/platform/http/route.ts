import type { IncomingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';
import type { z } from 'zod';
import type { DataOf, Endpoint, Page, ParamsOf } from '../../../protocol/endpoint.ts';
import type { Caller, DeviceCaller, OperatorCaller } from '../auth/caller.ts';
import type { Scope } from '../database/scope.ts';
import type { Services } from '../services.ts';
import { fileDigest, idempotencyKey, once, secretsDigest } from './idempotency.ts';

export interface Download {
  contentType: string;
  content: Uint8Array | Readable;
  fileName?: string;
  immutable?: true;
}

/** Who calls, where it is not a member of staff. */
interface Outsiders {
  public: null;
  device: DeviceCaller;
  operator: OperatorCaller;
}

/** A request that has passed its access check and its schemas. */
export interface Call<E extends Endpoint> {
  services: Services;
  nowMs: number;
  address: string;
  headers: IncomingHttpHeaders;
  params: ParamsOf<E>;
  query: E extends { query: infer Schema } ? z.output<Schema> : unknown;
  body: E extends { body: infer Schema } ? z.output<Schema> : E extends { upload: object } ? Buffer : unknown;
  caller: E['access'] extends keyof Outsiders ? Outsiders[E['access']] : Caller;
}

type Answer<E extends Endpoint> = E extends { download: object }
  ? Download
  : E extends { list: true }
    ? Page<DataOf<E>>
    : DataOf<E>;

export interface Route {
  endpoint: Endpoint;
  answer(call: never): Promise<unknown>;
}

type StaffEndpoint = Endpoint & { access: Exclude<Endpoint['access'], keyof Outsiders> };
export type ScopedCall<E extends Endpoint> = Call<E> & { scope: Scope };

/** For a handler that opens its own transactions. */
export function bareRoute<E extends Endpoint>(endpoint: E, answer: (call: Call<E>) => Promise<Answer<E>>): Route {
  return { endpoint, answer };
}

/** The transaction that gives a call its answer: a GET reads, and a POST is done once for each Idempotency-Key. */
export async function transactionOf<E extends StaffEndpoint, Result>(
  endpoint: E,
  call: Call<E>,
  work: (scope: Scope) => Promise<Result>,
): Promise<Result> {
  const { services, headers, params, query, body, nowMs } = call;
  const { tenantId, staffId, apiKeyId, outletId } = call.caller as Caller;
  const key = endpoint.method === 'POST' ? idempotencyKey(headers['idempotency-key']) : undefined;
  if (key === undefined) return services.database[endpoint.method === 'GET' ? 'read' : 'write'](tenantId, work);

  const isFile = body instanceof Uint8Array;
  const attempt = {
    key,
    callerId: apiKeyId ?? staffId,
    path: JSON.stringify([endpoint.path, params]),
    input: { outletId, query, body: isFile ? null : body },
    opaque: isFile ? await fileDigest(body) : await secretsDigest(body, staffId + key),
  };
  return services.database.write(
    tenantId,
    (scope) => once(scope, attempt, nowMs, () => work(scope)) as Promise<Result>,
  );
}

/** Runs the handler in one transaction of the caller's tenant. Slow work (hashing, parsing a file) goes in `prepare`. */
export function preparedRoute<E extends StaffEndpoint, Prepared>(
  endpoint: E,
  prepare: (call: Call<E>) => Promise<Prepared>,
  handle: (call: ScopedCall<E>, prepared: Prepared) => Promise<Answer<E>>,
): Route {
  async function answer(call: Call<E>): Promise<unknown> {
    // A key that cannot be used is refused before the slow work.
    if (endpoint.method === 'POST') idempotencyKey(call.headers['idempotency-key']);
    const prepared = await prepare(call);
    return transactionOf(endpoint, call, (scope) => handle({ ...call, scope }, prepared));
  }
  return { endpoint, answer };
}

export function route<E extends StaffEndpoint>(
  endpoint: E,
  handle: (call: ScopedCall<E>) => Promise<Answer<E>>,
): Route {
  return preparedRoute(endpoint, async () => undefined, handle);
}

/** For a long read, which sees one state throughout and holds up no sale. */
export function reportRoute<E extends StaffEndpoint & { method: 'GET' }>(
  endpoint: E,
  handle: (call: ScopedCall<E>) => Promise<Answer<E>>,
): Route {
  return bareRoute(endpoint, (call) =>
    call.services.database.report((call.caller as Caller).tenantId, (scope) => handle({ ...call, scope })),
  );
}
