import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';

export type ChargeRow = Rows['billing_charges'];

export function findCharge(scope: Scope, id: string): Promise<ChargeRow | undefined> {
  return scope.select('billing_charges').selectAll().where('id', '=', id).executeTakeFirst();
}

/** A pending invoice has exactly one. */
export function pendingCharge(scope: Scope, invoiceId: string): Promise<ChargeRow> {
  return scope
    .select('billing_charges')
    .selectAll()
    .where('invoice_id', '=', invoiceId)
    .where('state', '=', 'pending')
    .executeTakeFirstOrThrow();
}

export async function addCharge(scope: Scope, charge: ChargeRow): Promise<void> {
  await scope.insert('billing_charges', [charge]).execute();
}

export async function closeCharge(scope: Scope, id: string, state: 'paid' | 'failed'): Promise<void> {
  await scope.update('billing_charges').set({ state }).where('id', '=', id).execute();
}
