const FIRST_SCREEN = '/start';

/** Where `?next=` may send someone who has signed in: a path on this site, and otherwise their first screen. */
export function returnPath(next: string | null, origin: string): string {
  if (!next?.startsWith('/')) return FIRST_SCREEN;
  try {
    const url = new URL(next, origin);
    // `/.//other.example` has our origin, yet its path alone would lead away.
    const staysHere = url.origin === origin && !url.pathname.startsWith('//');
    return staysHere ? url.pathname + url.search + url.hash : FIRST_SCREEN;
  } catch {
    return FIRST_SCREEN;
  }
}
