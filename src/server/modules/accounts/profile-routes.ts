import {
  getProfile,
  listSessions,
  logout,
  revokeSession,
  type User,
  updateProfile,
} from '../../../protocol/routes/auth.ts';
import { passwordMatches } from '../../platform/auth/passwords.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { sliceOf } from '../../platform/http/paging.ts';
import { badInput, notFound } from '../../platform/http/refusal.ts';
import { type Call, preparedRoute, type Route, route } from '../../platform/http/route.ts';
import { changeStaff, hashSecrets, type Secrets } from '../../workflows/manage-staff.ts';
import { mailVerificationLink } from './account-mail.ts';
import { describeUser, endSession } from './sessions.ts';
import { accountOfStaff } from './users.ts';

async function profileOf(scope: Scope, staffId: string): Promise<User & { user: User }> {
  const user = await describeUser(scope, staffId);
  return { ...user, user };
}

/** A borrowed browser must not be enough to take an account over. */
async function proveOwnership({ services, caller, body }: Call<typeof updateProfile>): Promise<void> {
  if (body.email === undefined && body.password === undefined) return;
  const account = await services.database.read(caller.tenantId, (scope) => accountOfStaff(scope, caller.staffId));
  if (body.password === undefined && body.email === account.email) return;
  if (body.currentPassword === undefined) {
    throw badInput('currentPassword', 'Give your current password to change your email or password');
  }
  const forgive = await attempt(services, { currentPassword: caller.staffId });
  if (!(await passwordMatches(body.currentPassword, account.password_hash))) {
    throw badInput('currentPassword', 'That is not your current password', 'wrong_password');
  }
  await forgive();
}

async function prepareChange(call: Call<typeof updateProfile>): Promise<Secrets> {
  await proveOwnership(call);
  // "That PIN is taken" gives a colleague's PIN away, so choosing one counts as a guess.
  if (call.body.pin !== undefined) await attempt(call.services, { pin: call.caller.staffId });
  return hashSecrets(call.services, call.caller.tenantId, call.body);
}

export const profileRoutes: Route[] = [
  route(getProfile, ({ scope, caller }) => profileOf(scope, caller.staffId)),

  preparedRoute(updateProfile, prepareChange, async ({ scope, services, caller, body, nowMs }, secrets) => {
    const before = await accountOfStaff(scope, caller.staffId);
    const { name, email = before.email } = body;
    await changeStaff(scope, caller, caller.staffId, { name, email: body.email, ...secrets }, nowMs);
    if (email !== before.email) await mailVerificationLink(scope, { ...before, email }, services.publicUrl, nowMs);
    return profileOf(scope, caller.staffId);
  }),

  route(logout, async ({ scope, caller }) => {
    const id = caller.sessionId ?? '';
    await endSession(scope, caller.staffId, id);
    return { id, deleted: true as const };
  }),

  route(listSessions, async ({ scope, caller, query, nowMs }) => {
    const rows = await scope
      .select('sessions')
      .selectAll()
      .where('staff_id', '=', caller.staffId)
      .where('expires_at', '>', instantOf(nowMs))
      .orderBy('id', 'desc')
      .execute();
    const sessions = rows.map((row) => ({
      id: row.id,
      userAgent: row.user_agent,
      createdAt: row.created_at,
      expiresAt: row.expires_at,
      current: row.id === caller.sessionId,
    }));
    return sliceOf(sessions, query);
  }),

  route(revokeSession, async ({ scope, caller, params: { id } }) => {
    if (!(await endSession(scope, caller.staffId, id))) throw notFound('That session');
    return { id, deleted: true as const };
  }),
];
