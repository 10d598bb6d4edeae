import { useSyncExternalStore } from 'react';
import type { SignedIn, User } from '../../protocol/routes/auth.ts';
import { createApi } from './api.ts';

export interface Session {
  user: User;
  token: string;
}

const KEYS = ['user', 'token', 'restaurantId', 'restaurantName'] as const;
const listeners = new Set<() => void>();

function readStored(): Session | null {
  const [user, token] = [localStorage.getItem('user'), localStorage.getItem('token')];
  if (user === null || token === null) return null;
  try {
    const parsed: User = JSON.parse(user);
    if (Array.isArray(parsed.permissions)) return { user: parsed, token };
  } catch {
    // Removed below, like a user of the wrong shape.
  }
  for (const key of KEYS) localStorage.removeItem(key);
  return null;
}

let current = readStored();

function refresh(): void {
  current = readStored();
  for (const listener of listeners) listener();
}

// Signing in or out in one tab does so in all of them.
window.addEventListener('storage', ({ key }) => {
  if (key === null || key === 'user' || key === 'token') refresh();
});

export function currentSession(): Session | null {
  return current;
}

export function storeSession({ user, token }: Pick<SignedIn, 'user' | 'token'>): void {
  localStorage.setItem('restaurantId', user.restaurantId);
  localStorage.setItem('restaurantName', user.restaurantName);
  localStorage.setItem('user', JSON.stringify(user));
  localStorage.setItem('token', token);
  refresh();
}

/** A device's unsent sales live elsewhere, and outlast this. */
export function clearSession(): void {
  for (const key of KEYS) localStorage.removeItem(key);
  refresh();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useSession(): Session | null {
  return useSyncExternalStore(subscribe, currentSession);
}

/** Calls as whoever is signed in to this browser. */
export const api = createApi({
  headers: (): Record<string, string> => (current ? { Authorization: `Bearer ${current.token}` } : {}),
  onRejected: clearSession,
});
