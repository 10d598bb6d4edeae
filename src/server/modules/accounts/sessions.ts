import { DAY_MS, MINUTE_MS } from '../../../domain/durations.ts';
import { permissionsOf } from '../../../domain/staff/permissions.ts';
import type { SessionView, SignedIn, User } from '../../../protocol/routes/auth.ts';
import { outletIdsOf, rightsOf } from '../../platform/auth/caller.ts';
import { newToken } from '../../platform/auth/tokens.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { newId } from '../../platform/ids.ts';
import { loadOutlets } from '../outlets/outlets.ts';
import { customRolesOf, roleNameOf } from '../roles/roles.ts';
import { timeoutsInForce } from '../security/timeouts.ts';

const SESSION_LIFETIME_MS = 30 * DAY_MS;
const MAX_USER_AGENT_LENGTH = 300;

type Session = Rows['sessions'];
type IdleTimes = Pick<Session, 'active_at_ms' | 'idle_at_ms'>;

export async function describeUser(scope: Scope, staffId: string): Promise<User> {
  const staff = await scope.select('staff').selectAll().where('id', '=', staffId).executeTakeFirstOrThrow();
  const [user, tenant, outlets] = await Promise.all([
    scope.shared
      .selectFrom('users')
      .select(['id', 'email', 'email_verified_at'])
      .where('id', '=', staff.user_id)
      .executeTakeFirstOrThrow(),
    scope.shared.selectFrom('tenants').selectAll().where('id', '=', scope.tenantId).executeTakeFirstOrThrow(),
    loadOutlets(scope, outletIdsOf(staff)),
  ]);
  return {
    id: user.id,
    name: staff.name,
    email: user.email,
    emailVerified: user.email_verified_at !== null,
    restaurantId: tenant.id,
    restaurantName: tenant.name,
    staffId,
    role: staff.role,
    ...(staff.role === 'custom' && { roleName: roleNameOf(staff, await customRolesOf(scope)) }),
    permissions: permissionsOf(rightsOf(staff)),
    outlets: outlets.map(({ id, settings }) => ({
      id,
      name: settings.name,
      ...(settings.closedAt && { closed: true as const }),
    })),
    hasPin: staff.pin_hash !== null,
    demo: tenant.demo_expires_at !== null,
  };
}

/** For a session that a person is using now. */
export async function idleTimes(scope: Scope, nowMs: number): Promise<IdleTimes> {
  const timeouts = await timeoutsInForce(scope);
  return { active_at_ms: nowMs, idle_at_ms: timeouts && nowMs + timeouts.idleMinutes * MINUTE_MS };
}

/** Asks for no second factor and writes no history: anybody with an account goes through `signInFrom`. */
export async function startSession(
  scope: Scope,
  staffId: string,
  userAgent: string | undefined,
  nowMs: number,
  more: Partial<IdleTimes & Pick<Session, 'address'>> = {},
): Promise<SignedIn> {
  const { token, hash } = newToken('session', scope.tenantId);
  const session = {
    token_hash: hash,
    id: newId(),
    staff_id: staffId,
    user_agent: userAgent?.slice(0, MAX_USER_AGENT_LENGTH) ?? '',
    created_at: instantOf(nowMs),
    expires_at: instantOf(nowMs + SESSION_LIFETIME_MS),
    address: '',
    active_at_ms: null,
    idle_at_ms: null,
    ...more,
  };
  await scope.insert('sessions', [session]).execute();
  return { user: await describeUser(scope, staffId), token, tokens: { access_token: token } };
}

/** Newest first. One that has timed out counts while its browser gets push messages, so that it can be ended. */
export function openSessions(scope: Scope, nowMs: number, staffId?: string): Promise<Session[]> {
  const pushedTo = scope.select('push_subscriptions').select('session_id');
  return scope
    .select('sessions')
    .selectAll()
    .$if(staffId !== undefined, (query) => query.where('staff_id', '=', staffId ?? ''))
    .where('expires_at', '>', instantOf(nowMs))
    .where((is) => is.or([is('idle_at_ms', 'is', null), is('idle_at_ms', '>', nowMs), is('id', 'in', pushedTo)]))
    .orderBy('id', 'desc')
    .execute();
}

export function sessionView(session: Session, currentId: string | null, nowMs: number): SessionView {
  return {
    id: session.id,
    userAgent: session.user_agent,
    address: session.address,
    createdAt: session.created_at,
    expiresAt: session.expires_at,
    lastActiveAt: session.active_at_ms === null ? null : instantOf(session.active_at_ms),
    timedOut: session.idle_at_ms !== null && session.idle_at_ms <= nowMs,
    current: session.id === currentId,
  };
}

export async function endSession(scope: Scope, staffId: string, sessionId: string): Promise<boolean> {
  const ended = await scope
    .delete('sessions')
    .where('staff_id', '=', staffId)
    .where('id', '=', sessionId)
    .returning('id')
    .execute();
  return ended.length > 0;
}

export async function endOtherSessions(scope: Scope, staffId: string, keptSessionId: string | null): Promise<void> {
  await scope
    .delete('sessions')
    .where('staff_id', '=', staffId)
    .where('id', '!=', keptSessionId ?? '')
    .execute();
}

export async function forgetExpiredSessions(scope: Scope, nowMs: number): Promise<void> {
  await scope.delete('sessions').where('expires_at', '<=', instantOf(nowMs)).execute();
}
