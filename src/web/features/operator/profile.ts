import { createContext, use } from 'react';
import type { OperatorProfile } from '../../../protocol/routes/operator.ts';

/** The console draws no page until it can provide this. */
export const ProfileContext = createContext<OperatorProfile | null>(null);

export function useProfile(): OperatorProfile {
  const profile = use(ProfileContext);
  if (!profile) throw new Error('This component belongs inside the signed-in console');
  return profile;
}
