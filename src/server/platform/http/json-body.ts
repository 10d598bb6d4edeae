import { badInput } from './refusal.ts';

export const MAX_BODY_BYTES = 1024 * 1024;
const MAX_DEPTH = 20;

function isTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth > MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Whatever the content type says: callers hold a bearer token, so a form on another site gains nothing by it. */
export function parseJsonBody(bytes: Buffer | undefined): unknown {
  if (!bytes?.length) return {};
  let value: unknown;
  try {
    value = JSON.parse(utf8.decode(bytes));
  } catch {
    // The parser's own message quotes the body, which may hold a password.
    throw badInput('body', 'The body is not valid JSON in UTF-8', 'invalid_json');
  }
  if (isTooDeep(value, 1)) throw badInput('body', `The body is nested more than ${MAX_DEPTH} deep`, 'invalid_json');
  return value;
}
