/** Where `?next=` may send someone who has signed in: a path on this site, and otherwise the front page. */
export function returnPath(next: string | null, origin: string): string {
  if (!next?.startsWith('/')) return '/';
  try {
    const url = new URL(next, origin);
    // `/.//other.example` has our origin, yet its path alone would lead away.
    const staysHere = url.origin === origin && !url.pathname.startsWith('//');
    return staysHere ? url.pathname + url.search + url.hash : '/';
  } catch {
    return '/';
  }
}
