import { attempt } from '../../platform/auth/rate-limits.ts';
import { NO_TENANT } from '../../platform/database/database.ts';
import { sha256 } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';

function limitsOfAccount(email: string, address: string): Parameters<typeof attempt>[1] {
  return { signInByAccountAndAddress: `${email} ${address}`, signInByAccount: email };
}

export function attemptSignIn(services: Services, email: string, address: string): ReturnType<typeof attempt> {
  return attempt(services, { ...limitsOfAccount(email, address), signInByAddress: address });
}

/** Whoever resets a password has usually just used up their guesses, and should not have to wait to use the new one. */
export async function liftSignInLimits({ database }: Services, email: string, address: string): Promise<void> {
  await database.write(NO_TENANT, async ({ shared }) => {
    for (const [name, subject] of Object.entries(limitsOfAccount(email, address))) {
      await shared.deleteFrom('rate_limits').where('key', '=', sha256(name, subject)).execute();
    }
  });
}
