// Many clients have no way to leave a field out: they send null for it, or nothing after its `=`.
import type { FastifySchema, FastifySchemaCompiler, FastifySchemaValidationError } from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import type { z } from 'zod';

export function withoutBlanks(query: unknown): object {
  return Object.fromEntries(Object.entries(query as object).filter(([, value]) => value !== ''));
}

/** Deletes the field at a path such as `/items/0/note` if it holds null, and says whether it did. */
function dropNull(body: unknown, path: string): boolean {
  const names = path.split('/').slice(1);
  const field = names.pop() ?? '';
  const holder = names.reduce((value, name) => Object(value)[name], body);
  return !Array.isArray(holder) && Object(holder)[field] === null && Reflect.deleteProperty(Object(holder), field);
}

/**
 * For a POST, where a null that its field cannot hold means that the field was not given. Not for a PUT, where it
 * asks to clear the field. A body that is valid as it came is parsed once and never altered.
 */
export const nullAsAbsent: FastifySchemaCompiler<FastifySchema> = (definition) => {
  const validate = validatorCompiler({ ...definition, schema: definition.schema as z.ZodType });
  return (body) => {
    const result = validate(body);
    const { error = [] } = result as { error?: FastifySchemaValidationError[] };
    const dropped = error.filter(({ instancePath }) => dropNull(body, instancePath));
    return dropped.length > 0 ? validate(body) : result;
  };
};
