import type { Endpoint } from '../../../protocol/endpoint.ts';
import { NO_TENANT } from '../../platform/database/database.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { idempotencyKey, once } from '../../platform/http/idempotency.ts';
import type { Call } from '../../platform/http/route.ts';

/** One transaction on the shared tables, done once for each Idempotency-Key that the caller sends. */
export function writeOnce<E extends Endpoint, Answer>(
  endpoint: E,
  { services, headers, params, body, nowMs }: Call<E>,
  callerId: string,
  work: (scope: Scope) => Promise<Answer>,
): Promise<Answer> {
  const key = idempotencyKey(headers['idempotency-key']);
  if (key === undefined) return services.database.write(NO_TENANT, work);
  const path = JSON.stringify([endpoint.path, params]);
  const attempt = { key, callerId, path, input: { body }, opaque: new Uint8Array() };
  return services.database.write(
    NO_TENANT,
    (scope) => once(scope, attempt, nowMs, () => work(scope)) as Promise<Answer>,
  );
}
