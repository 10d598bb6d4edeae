import type { Scope } from '../../platform/database/scope.ts';
import { alertEmailChanged, alertPasswordChanged, type ChangedBy } from './account-mail.ts';
import { revokeLinks } from './links.ts';
import { holdUser, type Login, updateUser } from './users.ts';

/** The one way to a new email or password, so that no link outlives what it was sent for and no change goes untold. */
export async function changeLogin(
  scope: Scope,
  userId: string,
  { email, passwordHash }: Partial<Login>,
  by: ChangedBy,
  nowMs: number,
): Promise<void> {
  if (email === undefined && !passwordHash) return;
  const before = await holdUser(scope, userId);
  if (!before) throw new Error('A member of staff has lost their user');
  if (email !== undefined && email !== before.email) {
    await updateUser(scope, userId, { email, email_verified_at: null });
    await revokeLinks(scope, userId, ['verify_email', 'password_reset']);
    // An address that was never confirmed may be a slip of the finger, whose real owner should not learn the right one.
    if (before.email_verified_at !== null) await alertEmailChanged(scope, before.email, email, by, nowMs);
  }
  if (passwordHash) {
    await updateUser(scope, userId, { password_hash: passwordHash });
    await revokeLinks(scope, userId, ['password_reset']);
    if (before.password_hash !== null) await alertPasswordChanged(scope, email ?? before.email, by, nowMs);
  }
}
