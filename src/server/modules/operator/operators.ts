import { instantOf } from '../../platform/clock.ts';
import type { SharedTables } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { newId } from '../../platform/ids.ts';

export type Operator = SharedTables['operators'];

export function listOperators({ shared }: Scope): Promise<Operator[]> {
  return shared.selectFrom('operators').selectAll().orderBy('email').execute();
}

export function findOperator({ shared }: Scope, email: string): Promise<Operator | undefined> {
  return shared.selectFrom('operators').selectAll().where('email', '=', email).executeTakeFirst();
}

/** False if the address is already an operator's. */
export async function addOperator(scope: Scope, email: string, passwordHash: string, nowMs: number): Promise<boolean> {
  const added = await scope.shared
    .insertInto('operators')
    .values({ id: newId(), email, password_hash: passwordHash, created_at: instantOf(nowMs), last_signed_in_at: null })
    .onConflict((existing) => existing.column('email').doNothing())
    .returning('id')
    .execute();
  return added.length > 0;
}

export async function setOperatorPassword({ shared }: Scope, id: string, passwordHash: string): Promise<void> {
  await shared.updateTable('operators').set({ password_hash: passwordHash }).where('id', '=', id).execute();
}

/** Their sessions go with them. */
export async function removeOperator({ shared }: Scope, id: string): Promise<void> {
  await shared.deleteFrom('operators').where('id', '=', id).execute();
}
