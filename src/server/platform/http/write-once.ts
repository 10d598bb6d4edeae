import type { Endpoint } from '../../../protocol/endpoint.ts';
import { NO_TENANT } from '../database/database.ts';
import type { Scope } from '../database/scope.ts';
import { idempotencyKey, once } from './idempotency.ts';
import type { Call } from './route.ts';

/** For a visitor or an operator: one transaction, done once for each Idempotency-Key that they send. */
export function writeOnce<E extends Endpoint, Answer>(
  endpoint: E,
  { services, headers, params, body, nowMs }: Call<E>,
  { callerId, tenantId = NO_TENANT }: { callerId: string; tenantId?: string },
  work: (scope: Scope) => Promise<Answer>,
): Promise<Answer> {
  const key = idempotencyKey(headers['idempotency-key']);
  if (key === undefined) return services.database.write(tenantId, work);
  const path = JSON.stringify([endpoint.path, params]);
  const attempt = { key, callerId, path, input: { body }, opaque: new Uint8Array() };
  return services.database.write(
    tenantId,
    (scope) => once(scope, attempt, nowMs, () => work(scope)) as Promise<Answer>,
  );
}
