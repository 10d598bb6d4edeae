import { newOutletSettings, UNNAMED_RESTAURANT } from '../../../domain/outlet/outlet.ts';
import { login, register } from '../../../protocol/routes/auth.ts';
import { hashPassword, passwordMatches } from '../../platform/auth/passwords.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import { NO_TENANT } from '../../platform/database/database.ts';
import { idempotencyKey } from '../../platform/http/idempotency.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import { bareRoute, type Call, type Route } from '../../platform/http/route.ts';
import { newId, sha256 } from '../../platform/ids.ts';
import { foundRestaurant } from '../../workflows/found-restaurant.ts';
import { mailVerificationLink } from './account-mail.ts';
import { startSession } from './sessions.ts';
import { attemptSignIn } from './sign-in-limits.ts';
import { type Account, accountOfStaff, findAccount, holdUser } from './users.ts';

type Credentials = Pick<Call<typeof login>, 'services' | 'address' | 'body'>;

async function accountFor({ services, address, body: { email, password } }: Credentials): Promise<Account | null> {
  const forgive = await attemptSignIn(services, email, address);
  const account = await services.database.read(NO_TENANT, (scope) => findAccount(scope, email));
  if (!(await passwordMatches(password, account?.password_hash)) || !account) return null;
  await forgive();
  return account;
}

function wrongCredentials(): Refusal {
  return new Refusal(401, 'invalid_credentials', 'Invalid email or password');
}

function signIn(call: Call<typeof login>, account: Account): ReturnType<typeof startSession> {
  return call.services.database.write(account.tenant_id, async (scope) => {
    // The password may have been reset while it was being checked, and a reset must end this session too.
    if ((await holdUser(scope, account.id))?.password_hash !== account.password_hash) throw wrongCredentials();
    return startSession(scope, account.staff_id, call.headers['user-agent'], call.nowMs);
  });
}

export const signInRoutes: Route[] = [
  bareRoute(login, async (call) => {
    const account = await accountFor(call);
    if (!account) throw wrongCredentials();
    return signIn(call, account);
  }),

  bareRoute(register, async (call) => {
    const { services, body, headers, nowMs } = call;
    const key = idempotencyKey(headers['idempotency-key']);
    const registrationKey = key && sha256(key, body.name, body.restaurantName ?? '');
    await attempt(services, { register: call.address });
    const owner = {
      name: body.name,
      email: body.email,
      passwordHash: await hashPassword(body.password),
      registrationKey,
    };
    const settings = newOutletSettings(body.restaurantName ?? UNNAMED_RESTAURANT);
    const { selfHosted, trialDays } = services;
    const trial = selfHosted ? undefined : { planId: body.planId, cycle: body.cycle, trialDays };
    try {
      return await services.database.write(newId(), async (scope) => {
        const { staffId } = await foundRestaurant(scope, { owner, settings, demoExpiresAt: null, trial }, nowMs);
        await mailVerificationLink(scope, await accountOfStaff(scope, staffId), services.publicUrl, nowMs);
        return startSession(scope, staffId, headers['user-agent'], nowMs);
      });
    } catch (error) {
      // The first answer held a token, which is never stored, so a repeat gets the same account with a new one.
      const repeated = registrationKey && error instanceof Refusal && error.code === 'email_taken';
      const account = repeated ? await accountFor(call) : null;
      if (!account || account.registration_key !== registrationKey) throw error;
      return signIn(call, account);
    }
  }),
];
