import type { Violation } from '../../../domain/order/violation.ts';

interface Details {
  fields?: Record<string, string>;
  data?: Record<string, unknown>;
}

/** An expected "no", with the status and stable code that the caller gets. Throwing one undoes the transaction. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: string;
  readonly details: Details;

  constructor(status: number, code: string, message: string, details: Details = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.details = details;
  }
}

export function fieldRefusal(status: number, field: string, code: string, message: string): Refusal {
  return new Refusal(status, code, message, { fields: { [field]: message } });
}

export function badInput(field: string, message: string, code = 'invalid_input'): Refusal {
  return fieldRefusal(400, field, code, message);
}

export function clash(field: string, code: string, message: string): Refusal {
  return fieldRefusal(409, field, code, message);
}

/** Another tenant's id gets exactly the answer that a made-up one does. */
export function notFound(what: string, field = 'id'): Refusal {
  return fieldRefusal(404, field, 'not_found', `${what} was not found`);
}

export function limitReached(field: string, limit: number, what: string): Refusal {
  return clash(field, 'limit_reached', `There can be at most ${limit} ${what}`);
}

export function tooFast(what: string, waitMs: number): Refusal {
  const seconds = Math.max(1, Math.ceil(waitMs / 1000));
  const message = `Too many ${what}. Please try again in ${seconds} seconds.`;
  return new Refusal(429, 'rate_limit_exceeded', message, { data: { retry_after_seconds: seconds } });
}

const STATUS_OF_KIND = { invalid: 400, missing: 404, conflict: 409 } as const;

export function refusalOf({ kind, field, code, message }: Violation, fieldPrefix = ''): Refusal {
  return fieldRefusal(STATUS_OF_KIND[kind], fieldPrefix + field, code, message);
}
