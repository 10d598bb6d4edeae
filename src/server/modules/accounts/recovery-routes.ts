import {
  forgotPassword,
  getVerification,
  resendVerification,
  resetPassword,
  type Verification,
  verifyEmail,
} from '../../../protocol/routes/auth.ts';
import { hashPassword } from '../../platform/auth/passwords.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import { NO_TENANT } from '../../platform/database/database.ts';
import { bareRoute, preparedRoute, type Route, route, type ScopedCall } from '../../platform/http/route.ts';
import { mailResetLink, mailVerificationLink } from './account-mail.ts';
import { changeLogin } from './change-login.ts';
import { hasLink, readLink, spendLink } from './links.ts';
import { endOtherSessions } from './sessions.ts';
import { liftSignInLimits } from './sign-in-limits.ts';
import { accountOfStaff, findAccount, holdUser, markVerified } from './users.ts';

type VerificationCall = ScopedCall<typeof getVerification> | ScopedCall<typeof resendVerification>;

async function verificationOf({ scope, services, caller, nowMs }: VerificationCall): Promise<Verification> {
  const { id, email, email_verified_at } = await accountOfStaff(scope, caller.staffId);
  return {
    email,
    verified: email_verified_at !== null,
    linkSent: await hasLink(scope, id, 'verify_email', nowMs),
    sendsMail: Boolean(services.mail.smtpUrl),
  };
}

export const recoveryRoutes: Route[] = [
  bareRoute(forgotPassword, async ({ services, address, body: { email }, nowMs }) => {
    // Counted whether or not the account exists, and apart from other mail, which a stranger could use up.
    await attempt(services, { passwordReset: address, mailTo: `reset ${email}` });
    const account = await services.database.read(NO_TENANT, (scope) => findAccount(scope, email));
    // Staff who were given no password were not meant to sign in.
    if (account?.password_hash) {
      await services.database.write(account.tenant_id, async (scope) => {
        if (await holdUser(scope, account.id)) await mailResetLink(scope, account, services.publicUrl, nowMs);
      });
    }
    return { sendsMail: Boolean(services.mail.smtpUrl) };
  }),

  bareRoute(resetPassword, async ({ services, address, body: { token, password }, nowMs }) => {
    const { database } = services;
    const forgive = await attempt(services, { passwordReset: address });
    const { tenant_id } = await database.read(NO_TENANT, (scope) => readLink(scope, token, 'password_reset', nowMs));
    const passwordHash = await hashPassword(password);
    const email = await database.write(tenant_id, async (scope) => {
      const account = await spendLink(scope, token, 'password_reset', nowMs);
      await changeLogin(scope, account.id, { passwordHash }, 'link', nowMs);
      await endOtherSessions(scope, account.staff_id, null);
      await markVerified(scope, account, nowMs);
      return account.email;
    });
    await forgive();
    await liftSignInLimits(services, email, address);
    return { email };
  }),

  bareRoute(verifyEmail, ({ services, body: { token }, nowMs }) =>
    services.database.write(NO_TENANT, async (scope) => {
      const account = await spendLink(scope, token, 'verify_email', nowMs);
      await markVerified(scope, account, nowMs);
      return { email: account.email };
    }),
  ),

  route(getVerification, verificationOf),

  preparedRoute(
    resendVerification,
    async ({ services, caller }) => {
      const { email } = await services.database.read(caller.tenantId, (scope) => accountOfStaff(scope, caller.staffId));
      await attempt(services, { mailTo: `verify ${email}` });
    },
    async (call) => {
      const { scope, services, caller, nowMs } = call;
      const account = await accountOfStaff(scope, caller.staffId);
      if (account.email_verified_at === null) await mailVerificationLink(scope, account, services.publicUrl, nowMs);
      return verificationOf(call);
    },
  ),
];
