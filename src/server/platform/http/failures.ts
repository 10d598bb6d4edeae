import { finished } from 'node:stream/promises';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { Failure } from '../../../protocol/endpoint.ts';
import { isUnavailable } from '../database/engine.ts';
import { fieldRefusal, Refusal } from './refusal.ts';

const MAX_FIELDS_REPORTED = 20;
const DRAIN_TIMEOUT_MS = 2_000;

function invalidInput(issues: NonNullable<FastifyError['validation']>): Refusal {
  const fields = new Map<string, string>();
  for (const { instancePath, message = 'Not valid' } of issues.slice(0, MAX_FIELDS_REPORTED)) {
    const field = instancePath.slice(1).replaceAll('/', '.') || 'body';
    if (!fields.has(field)) fields.set(field, message);
  }
  const message = [...fields].map(([field, fault]) => `${field}: ${fault}`).join('; ');
  return new Refusal(400, 'invalid_input', message, { fields: Object.fromEntries(fields) });
}

function tooLarge({ routeOptions }: FastifyRequest): Refusal {
  const field = routeOptions.config.endpoint?.upload ? 'file' : 'body';
  return fieldRefusal(413, field, 'too_large', `The ${field} is larger than ${routeOptions.bodyLimit / 2 ** 20} MB`);
}

function refusalFor(error: FastifyError, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;
  if (error.validation) return invalidInput(error.validation);
  if (error.statusCode === 413) return tooLarge(request);
  if (error.statusCode && error.statusCode < 500) return new Refusal(400, 'bad_request', error.message);
  request.log.error({ err: error }, 'request failed');
  if (isUnavailable(error)) return new Refusal(503, 'unavailable', 'The database is not answering. Please try again.');
  return new Refusal(500, 'internal_error', `Something went wrong on our side. Reference: ${request.id}`);
}

/** Every failure leaves in the one envelope. */
export async function sendFailure(error: FastifyError, request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const { status, code, message, details } = refusalFor(error, request);
  if (status === 413 && !request.raw.complete) {
    // Hanging up on a client that is still sending makes it report a broken pipe instead of this answer.
    await finished(request.raw.resume(), { signal: AbortSignal.timeout(DRAIN_TIMEOUT_MS) }).catch(() => undefined);
  }
  if (status === 429) reply.header('retry-after', details.data?.retry_after_seconds);
  const failure: Failure = { success: false, message, error: code, ...details };
  await reply.status(status).header('cache-control', 'no-store').send(failure);
}
