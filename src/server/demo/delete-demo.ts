import { accountsOfTenant, removeUser } from '../modules/accounts/users.ts';
import { lockTenant } from '../modules/outlets/with-outlet.ts';
import { TENANT_TABLES } from '../platform/database/schema.ts';
import type { Scope } from '../platform/database/scope.ts';

/** Its rows in the shared tables go with the tenant, to which they refer. */
export async function deleteDemo(scope: Scope): Promise<void> {
  await lockTenant(scope);
  for (const table of TENANT_TABLES) await scope.delete(table).execute();
  for (const account of await accountsOfTenant(scope)) await removeUser(scope, account.id);
  await scope.shared.deleteFrom('tenants').where('id', '=', scope.tenantId).execute();
}
