import type { BillingMode } from '../../../domain/billing/invoice.ts';
import type { Scope } from '../database/scope.ts';
import type { Gateways } from './gateway.ts';
import { testGateway } from './test-gateway.ts';

export const TEST_MODE: Gateways = { INR: testGateway, USD: testGateway };

export interface Charging {
  mode: BillingMode;
  gateways: Gateways;
}

/** False in Pangat's own test mode, and with a gateway's test keys. */
export function movesMoney(gateways: Gateways): boolean {
  return Object.values(gateways).some((gateway) => gateway?.provider?.live);
}

export function hasLostKeys({ INR, USD }: Gateways): boolean {
  return INR === null && USD === null;
}

/** A database that has had live keys never goes back: without them it has no gateway, so a test card pays nothing. */
export async function serverCharging({ shared }: Scope, configured: Gateways): Promise<Charging> {
  if (movesMoney(configured)) return { mode: 'live', gateways: configured };
  const live = await shared
    .selectFrom('subscriptions')
    .select('id')
    .where('mode', '=', 'live')
    .limit(1)
    .executeTakeFirst();
  return live ? { mode: 'live', gateways: { INR: null, USD: null } } : { mode: 'test', gateways: configured };
}

/** Anyone may open a demo restaurant, so it never reaches a real gateway. */
export async function chargingOf(scope: Scope, configured: Gateways): Promise<Charging> {
  const { demo_expires_at } = await scope.shared
    .selectFrom('tenants')
    .select('demo_expires_at')
    .where('id', '=', scope.tenantId)
    .executeTakeFirstOrThrow();
  return demo_expires_at === null ? serverCharging(scope, configured) : { mode: 'demo', gateways: TEST_MODE };
}

export async function gatewaysFor(scope: Scope, configured: Gateways): Promise<Gateways> {
  return (await chargingOf(scope, configured)).gateways;
}
