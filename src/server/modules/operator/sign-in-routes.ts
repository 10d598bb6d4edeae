import { getOperatorProfile, operatorLogin, operatorLogout } from '../../../protocol/routes/operator.ts';
import { passwordMatches } from '../../platform/auth/passwords.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import { NO_TENANT } from '../../platform/database/database.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import { bareRoute, type Route } from '../../platform/http/route.ts';
import { findOperator } from './operators.ts';
import { endOperatorSession, startOperatorSession } from './sessions.ts';

export const operatorSignInRoutes: Route[] = [
  bareRoute(operatorLogin, async ({ services, address, body: { email, password }, nowMs }) => {
    const { database } = services;
    // Counted apart from a restaurant's account with the same email.
    const forgive = await attempt(services, {
      signInByAccountAndAddress: `operator\n${email} ${address}`,
      signInByAccount: `operator\n${email}`,
      signInByAddress: address,
    });
    const operator = await database.read(NO_TENANT, (scope) => findOperator(scope, email));
    const isRight = await passwordMatches(password, operator?.password_hash);
    const session =
      isRight && operator && (await database.write(NO_TENANT, (scope) => startOperatorSession(scope, operator, nowMs)));
    if (!session) throw new Refusal(401, 'invalid_credentials', 'Invalid email or password');
    await forgive();
    return session;
  }),

  bareRoute(operatorLogout, async ({ services, caller: { sessionId } }) => {
    await services.database.write(NO_TENANT, (scope) => endOperatorSession(scope, sessionId));
    return { id: sessionId, deleted: true as const };
  }),

  bareRoute(getOperatorProfile, async ({ services: { selfHosted, mail }, caller }) => ({
    email: caller.email,
    selfHosted,
    smtpConfigured: mail.smtpUrl !== undefined,
  })),
];
