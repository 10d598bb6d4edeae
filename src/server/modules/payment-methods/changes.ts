import type { PaymentMethodChange } from '../../../protocol/routes/payment-methods.ts';
import type { CardChange } from '../../platform/gateways/provider.ts';
import { badInput, clash } from '../../platform/http/refusal.ts';
import type { Services } from '../../platform/services.ts';
import { lockTenant } from '../outlets/with-outlet.ts';
import { checkExpiry } from './expiry.ts';
import { providerNamed } from './gateways.ts';
import { deleteMethod, findMethod, type MethodRow, makeDefault } from './methods.ts';

function newExpiry(before: MethodRow, change: PaymentMethodChange, nowMs: number): CardChange['expiry'] {
  const { expiryMonth: month = before.expiry_month, expiryYear: year = before.expiry_year } = change;
  if (month === before.expiry_month && year === before.expiry_year) return undefined;
  if (month === null || year === null) throw badInput(month === null ? 'expiryMonth' : 'expiryYear', 'Required');
  checkExpiry(month, year, nowMs);
  return { month, year };
}

/** The gateway hears first, and outside any transaction, so that what it refuses is not saved. */
export async function changeMethod(
  { database, gateways }: Services,
  tenantId: string,
  id: string,
  change: PaymentMethodChange,
  nowMs: number,
): Promise<MethodRow> {
  const { holderName, isDefault } = change;
  const before = await database.read(tenantId, (scope) => findMethod(scope, id));
  if (isDefault === false && before.is_default) {
    throw clash('isDefault', 'default_needed', 'Make another payment method the default instead');
  }
  const expiry = newExpiry(before, change, nowMs);
  const isEdited = expiry !== undefined || holderName !== undefined;
  if (isEdited) await providerNamed(gateways, before.gateway)?.changeCard(before.token, { expiry, holderName });

  return database.write(tenantId, async (scope) => {
    await lockTenant(scope);
    const columns = { expiry_month: expiry?.month, expiry_year: expiry?.year, holder_name: holderName };
    if (isEdited) await scope.update('payment_methods').set(columns).where('id', '=', id).execute();
    return isDefault ? makeDefault(scope, id) : findMethod(scope, id);
  });
}

/** A card that the gateway may still hold stays on the list, so that its owner can try again. */
export async function removeMethod(
  { database, gateways }: Services,
  tenantId: string,
  id: string,
  nowMs: number,
): Promise<void> {
  const { gateway, token } = await database.read(tenantId, (scope) => findMethod(scope, id));
  await providerNamed(gateways, gateway)?.forgetCard(token);
  await database.write(tenantId, (scope) => deleteMethod(scope, id, nowMs));
}
