import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { PLANS } from '../../../domain/billing/plans.ts';
import { isRestricted } from '../../../domain/billing/subscription.ts';
import type { Page } from '../../../protocol/endpoint.ts';
import type { HostedRestaurant } from '../../../protocol/routes/operator.ts';
import { instantOf } from '../../platform/clock.ts';
import { contains } from '../../platform/database/contains.ts';
import type { SharedTables } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { type Paging, pageOf } from '../../platform/http/paging.ts';
import { accountsOfTenant } from '../accounts/users.ts';
import { findSubscription } from '../billing/subscriptions.ts';
import { outletNames } from '../outlets/outlets.ts';
import { everyoneEver } from '../staff/staff.ts';

export type Tenant = SharedTables['tenants'];

/** The database lowers both sides, since SQLite lowers only ASCII and a name typed exactly must always be found. */
function nameHas(text: string): RawBuilder<SqlBool> {
  return sql<SqlBool>`replace(lower(name), lower(${text}), '') <> lower(name)`;
}

export async function pageOfTenants(
  { shared }: Scope,
  { demo, search, limit, cursor }: Paging & { demo: boolean; search?: string | undefined },
): Promise<Page<Tenant>> {
  let query = shared
    .selectFrom('tenants')
    .selectAll()
    .where('demo_expires_at', demo ? 'is not' : 'is', null);
  if (cursor) query = query.where('id', '<', cursor);
  if (search) {
    const withAccount = shared
      .selectFrom('users')
      .innerJoin('memberships', 'user_id', 'users.id')
      .select('tenant_id')
      .where(contains('email', search));
    query = query.where((tenant) =>
      tenant.or([nameHas(search), tenant('id', '=', search), tenant('id', 'in', withAccount)]),
    );
  }
  const rows = await query
    .orderBy('id', 'desc')
    .limit(limit + 1)
    .execute();
  return pageOf(
    rows,
    limit,
    ({ id }) => id,
    (tenant) => tenant,
  );
}

export function findTenant({ shared }: Scope, id: string): Promise<Tenant | undefined> {
  return shared.selectFrom('tenants').selectAll().where('id', '=', id).executeTakeFirst();
}

/** The scope is that restaurant's own, since its staff and outlets cannot be read from outside. */
export async function describeRestaurant(scope: Scope, tenant: Tenant, nowMs: number): Promise<HostedRestaurant> {
  const [everyone, accounts, outlets, subscription] = await Promise.all([
    everyoneEver(scope),
    accountsOfTenant(scope),
    outletNames(scope, null),
    findSubscription(scope),
  ]);
  const staff = everyone.filter(({ removed_at }) => removed_at === null);
  return {
    id: tenant.id,
    name: tenant.name,
    owners: staff
      .filter(({ role }) => role === 'owner')
      .flatMap(({ id, name }) =>
        accounts.filter(({ staff_id }) => staff_id === id).map(({ email }) => ({ name, email })),
      ),
    outlets: outlets.length,
    staff: staff.length,
    createdAt: tenant.created_at,
    demoExpiresAt: tenant.demo_expires_at,
    subscription: subscription && {
      planName: PLANS[subscription.terms.planId].name,
      status: subscription.status,
      currentPeriodEnd: instantOf(subscription.period.endMs),
      cancelAtPeriodEnd: subscription.cancelAtPeriodEnd,
      restricted: isRestricted(subscription, nowMs),
    },
  };
}
