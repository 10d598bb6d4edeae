import { instantOf } from '../../platform/clock.ts';
import { isUniqueViolation } from '../../platform/database/engine.ts';
import type { SharedTables } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { clash, type Refusal } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';

export type Account = SharedTables['users'] & SharedTables['memberships'];

export interface Login {
  email: string;
  /** Null for an account that nobody can sign in to, such as a demo's. */
  passwordHash: string | null;
  registrationKey?: string;
}

function emailTaken(): Refusal {
  return clash('email', 'email_taken', 'An account with this email already exists');
}

export function findAccount({ shared }: Scope, email: string): Promise<Account | undefined> {
  return shared
    .selectFrom('users')
    .innerJoin('memberships', 'user_id', 'id')
    .selectAll()
    .where('email', '=', email)
    .executeTakeFirst();
}

export function accountsOfTenant({ shared, tenantId }: Scope): Promise<Account[]> {
  return shared
    .selectFrom('users')
    .innerJoin('memberships', 'user_id', 'id')
    .selectAll()
    .where('tenant_id', '=', tenantId)
    .execute();
}

/** For somebody who has a session, and so an account. */
export function accountOfStaff({ shared, tenantId }: Scope, staffId: string): Promise<Account> {
  return shared
    .selectFrom('users')
    .innerJoin('memberships', 'user_id', 'id')
    .selectAll()
    .where('tenant_id', '=', tenantId)
    .where('staff_id', '=', staffId)
    .executeTakeFirstOrThrow();
}

/** Somebody who tries their own address on a demo's staff must still be able to sign up with it, or be hired. */
async function takeBackFromDemo({ shared, tenantId }: Scope, email: string): Promise<void> {
  const demos = shared.selectFrom('tenants').select('tenants.id').where('demo_expires_at', 'is not', null);
  await shared
    .updateTable('users')
    .set({ email: `demo-${newId()}@example.com`, password_hash: null })
    .where('email', '=', email)
    .where(({ exists, not, selectFrom }) =>
      exists(
        selectFrom('memberships')
          .select('user_id')
          .whereRef('user_id', '=', 'users.id')
          .where('tenant_id', 'in', demos),
      ).and(not(exists(demos.where('tenants.id', '=', tenantId)))),
    )
    .execute();
}

export async function addUser(scope: Scope, login: Login, staffId: string, nowMs: number): Promise<string> {
  await takeBackFromDemo(scope, login.email);
  const user = await scope.shared
    .insertInto('users')
    .values({
      id: newId(),
      email: login.email,
      email_verified_at: null,
      password_hash: login.passwordHash,
      registration_key: login.registrationKey ?? null,
      created_at: instantOf(nowMs),
    })
    .onConflict((existing) => existing.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!user) throw emailTaken();
  await scope.shared
    .insertInto('memberships')
    .values({ user_id: user.id, tenant_id: scope.tenantId, staff_id: staffId })
    .execute();
  return user.id;
}

/** The user as they are now, and stay until the transaction ends. */
export function holdUser({ shared }: Scope, userId: string): Promise<SharedTables['users'] | undefined> {
  return shared
    .updateTable('users')
    .set(({ ref }) => ({ created_at: ref('created_at') }))
    .where('id', '=', userId)
    .returningAll()
    .executeTakeFirst();
}

export async function updateUser(scope: Scope, userId: string, change: Partial<SharedTables['users']>): Promise<void> {
  if (change.email !== undefined) await takeBackFromDemo(scope, change.email);
  await scope.shared
    .updateTable('users')
    .set(change)
    .where('id', '=', userId)
    .execute()
    .catch((error) => {
      throw isUniqueViolation(error) ? emailTaken() : error;
    });
}

export async function markVerified(scope: Scope, { id, email_verified_at }: Account, nowMs: number): Promise<void> {
  if (email_verified_at === null) await updateUser(scope, id, { email_verified_at: instantOf(nowMs) });
}

export async function removeUser({ shared }: Scope, userId: string): Promise<void> {
  await shared.deleteFrom('users').where('id', '=', userId).execute();
}
