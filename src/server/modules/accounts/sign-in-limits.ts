import { attempt, liftLimits } from '../../platform/auth/rate-limits.ts';
import type { Services } from '../../platform/services.ts';

function limitsOfAccount(email: string, address: string): Parameters<typeof attempt>[1] {
  return { signInByAccountAndAddress: `${email} ${address}`, signInByAccount: email };
}

export function attemptSignIn(services: Services, email: string, address: string): ReturnType<typeof attempt> {
  return attempt(services, { ...limitsOfAccount(email, address), signInByAddress: address });
}

/** Whoever resets a password has usually just used up their guesses, and should not have to wait to use the new one. */
export function liftSignInLimits(services: Services, email: string, address: string): Promise<void> {
  return liftLimits(services, limitsOfAccount(email, address));
}
