import { z } from 'zod';
import type { Permission } from '../domain/staff/permissions.ts';

// Zod tries `new Function` when it builds its first object schema, which a page's content security policy reports.
if ('document' in globalThis) z.config({ jitless: true });

export const MAX_PAGE_SIZE = 500;

/**
 * `user` is anyone signed in, `device` an enrolled device by its credential, `print_agent` an outlet's print agent by
 * its own, and `operator` whoever hosts Pangat.
 */
export type Access = 'public' | 'user' | 'device' | 'print_agent' | 'operator' | Permission;

/** One call of the API. The server validates and documents from it, and the browser's client is typed by it. */
export interface Endpoint {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Parameters are written `:id`. Whether it starts with /api or /api/v1, it answers under both. */
  path: string;
  summary: string;
  access: Access;
  /** A device may call it too. A till names who is at it in `X-Staff-Id`; a kitchen screen acts as the kitchen. */
  devices?: true;
  /** A manager's PIN in `X-Manager-Pin` lends their permission for this call. */
  approvable?: true;
  /** It changes the menu of only the outlets that it names, and its handler checks that the caller works there. */
  byOutlet?: true;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The body is a file's bytes, of any content type. */
  upload?: { maxBytes: number };
  /** What `data` holds; for a list, one element of it. */
  response?: z.ZodType;
  list?: true;
  /** The answer is not JSON but one of these content types. */
  download?: readonly string[];
  created?: true;
  /** Sent beside `data`, for a person. */
  message?: string;
  /** Part of billing or the public site, and so absent from a self-hosted server. */
  hosted?: true;
}

export function endpoint<const E extends Endpoint>(definition: E): E {
  return definition;
}

type PathNames<Path extends string> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | PathNames<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

export type ParamsOf<E extends Endpoint> = Record<PathNames<E['path']>, string>;
export type DataOf<E extends Endpoint> = E extends { response: infer Schema } ? z.output<Schema> : never;

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export const failureSchema = z.object({
  success: z.literal(false),
  message: z.string().describe('For a person'),
  error: z.string().describe('A stable code'),
  fields: z.record(z.string(), z.string()).optional().describe('A message for each field at fault'),
  data: z.record(z.string(), z.unknown()).optional(),
});
export type Failure = z.output<typeof failureSchema>;
