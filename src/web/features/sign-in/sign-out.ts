import { logout } from '../../../protocol/routes/auth.ts';
import { api, clearSession } from '../../platform/session.ts';
import { toastSignedOut } from './toasts.ts';

const PATIENCE_MS = 3_000;

export async function signOut(): Promise<void> {
  // With the server out of reach, this browser must still forget who was here.
  await api.call(logout, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
  clearSession();
  toastSignedOut();
}
