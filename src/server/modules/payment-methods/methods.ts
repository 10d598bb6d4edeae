import { MAX_PAYMENT_METHODS, type PaymentMethod } from '../../../protocol/routes/payment-methods.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import type { GatewayName } from '../../platform/gateways/gateway.ts';
import type { SavedCard } from '../../platform/gateways/provider.ts';
import { limitReached, notFound } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import { lockTenant } from '../outlets/with-outlet.ts';
import { hasExpired } from './expiry.ts';

export type MethodRow = Rows['payment_methods'];

function isExpired({ expiry_month, expiry_year }: MethodRow, nowMs: number): boolean {
  return expiry_month !== null && expiry_year !== null && hasExpired(expiry_month, expiry_year, nowMs);
}

export function viewOf(method: MethodRow, nowMs: number): PaymentMethod {
  return {
    id: method.id,
    type: 'card',
    brand: method.brand,
    last4: method.last4,
    expiryMonth: method.expiry_month,
    expiryYear: method.expiry_year,
    holderName: method.holder_name,
    isDefault: method.is_default === 1,
    isExpired: isExpired(method, nowMs),
    gateway: method.gateway,
    createdAt: method.created_at,
  };
}

/** Oldest first. */
export async function methodsOf(scope: Scope, gateways: GatewayName[]): Promise<MethodRow[]> {
  if (gateways.length === 0) return [];
  return scope.select('payment_methods').selectAll().where('gateway', 'in', gateways).orderBy('id').execute();
}

export async function findMethod(scope: Scope, id: string): Promise<MethodRow> {
  const method = await scope.select('payment_methods').selectAll().where('id', '=', id).executeTakeFirst();
  if (!method) throw notFound('That payment method');
  return method;
}

/** What a charge through that gateway is made against. */
export async function defaultMethod(
  scope: Scope,
  gateway: GatewayName,
): Promise<{ id: string; token: string; label: string } | undefined> {
  const method = (await methodsOf(scope, [gateway])).find(({ is_default }) => is_default);
  return method && { id: method.id, token: method.token, label: `${method.brand} ending in ${method.last4}` };
}

export function requireRoom(methods: MethodRow[]): void {
  if (methods.length >= MAX_PAYMENT_METHODS) throw limitReached('type', MAX_PAYMENT_METHODS, 'payment methods');
}

export async function makeDefault(scope: Scope, id: string): Promise<MethodRow> {
  await lockTenant(scope);
  const method = await findMethod(scope, id);
  // In two steps, since the index that allows one default is checked row by row.
  await scope.update('payment_methods').set({ is_default: 0 }).where('gateway', '=', method.gateway).execute();
  await scope.update('payment_methods').set({ is_default: 1 }).where('id', '=', id).execute();
  return { ...method, is_default: 1 };
}

/** A token that is sent twice gives the method that it gave the first time. */
export async function saveMethod(
  scope: Scope,
  gateway: GatewayName,
  card: SavedCard,
  nowMs: number,
): Promise<MethodRow> {
  await lockTenant(scope);
  const methods = await methodsOf(scope, [gateway]);
  const same = methods.find(({ token }) => token === card.token);
  if (same) return same;
  requireRoom(methods);
  const method: MethodRow = {
    id: newId(),
    gateway,
    token: card.token,
    brand: card.brand,
    last4: card.last4,
    expiry_month: card.expiryMonth,
    expiry_year: card.expiryYear,
    holder_name: card.holderName,
    is_default: methods.length === 0 ? 1 : 0,
    created_at: instantOf(nowMs),
  };
  await scope.insert('payment_methods', [method]).execute();
  return method;
}

/** The newest card that has not expired takes over from a default. */
export async function deleteMethod(scope: Scope, id: string, nowMs: number): Promise<void> {
  await lockTenant(scope);
  const { gateway, is_default } = await findMethod(scope, id);
  await scope.delete('payment_methods').where('id', '=', id).execute();
  if (!is_default) return;
  const rest = await methodsOf(scope, [gateway]);
  const heir = rest.findLast((method) => !isExpired(method, nowMs)) ?? rest.at(-1);
  if (heir) await makeDefault(scope, heir.id);
}
