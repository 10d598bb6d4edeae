/** Its own key, so that one browser can be signed in to the console and to a restaurant. */
const KEY = 'pangat.operatorToken';

export function operatorToken(): string | null {
  return localStorage.getItem(KEY);
}

export function storeOperatorToken(token: string | null): void {
  if (token === null) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, token);
  // The browser tells every tab but this one.
  window.dispatchEvent(new Event(KEY));
}

export function watchOperatorToken(listener: () => void): () => void {
  const stop = new AbortController();
  for (const name of ['storage', KEY]) window.addEventListener(name, listener, { signal: stop.signal });
  return () => stop.abort();
}

export const operatorCredentials = {
  headers(): Record<string, string> {
    const token = operatorToken();
    return token ? { Authorization: `Bearer ${token}` } : {};
  },
  onRejected: (): void => storeOperatorToken(null),
};
