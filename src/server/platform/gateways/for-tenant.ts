import type { Scope } from '../database/scope.ts';
import type { Gateways } from './gateway.ts';
import { testGateway } from './test-gateway.ts';

export const TEST_MODE: Gateways = { INR: testGateway, USD: testGateway };

/** Anyone may open a demo restaurant, so it never reaches a real gateway. */
export async function gatewaysFor(scope: Scope, configured: Gateways): Promise<Gateways> {
  const { demo_expires_at } = await scope.shared
    .selectFrom('tenants')
    .select('demo_expires_at')
    .where('id', '=', scope.tenantId)
    .executeTakeFirstOrThrow();
  return demo_expires_at === null ? configured : TEST_MODE;
}
