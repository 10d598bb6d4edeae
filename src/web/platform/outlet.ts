import type { User } from '../../protocol/routes/auth.ts';
import { tabStorage } from './session-storage.ts';

const IN_ADDRESS = 'outlet';
const IN_TAB = 'pangat.tabOutlet';
const IN_BROWSER = 'pangat.outlet';

// Each is read once, so that a choice made in another tab never redirects what this one is saving.
let ofTab: string | null = null;
let ofBrowser: string | null = null;

function quietly(work: () => void): void {
  try {
    work();
  } catch {
    // With storage blocked, a choice lasts as long as the page.
  }
}

/** The outlet that this tab was opened for or last showed, be it as the office, a till or a kitchen screen. */
export function tabOutletId(): string | null {
  return ofTab;
}

export function keepTabAt(outletId: string | null): void {
  ofTab = outletId;
  quietly(() => (outletId ? sessionStorage.setItem(IN_TAB, outletId) : sessionStorage.removeItem(IN_TAB)));
}

/** Also for the offices that this browser opens later. */
export function rememberOutlet(outletId: string): void {
  keepTabAt(outletId);
  ofBrowser = outletId;
  quietly(() => tabStorage().setItem(IN_BROWSER, outletId));
}

export function worksAt(user: User, outletId: string | null): boolean {
  return user.outlets.some(({ id }) => id === outletId);
}

/** The outlet that the office is about: the tab's, the browser's or the first open one, of those where the user works. */
export function chosenOutletId(user: User): string | undefined {
  return (
    [ofTab, ofBrowser].find((id) => worksAt(user, id)) ??
    (user.outlets.find(({ closed }) => !closed) ?? user.outlets[0])?.id
  );
}

/** A page at an outlet. Follow it with a full page load, which leaves nothing of the outlet before. */
export function pathAt(outletId: string, path: string): string {
  return `${path}?${new URLSearchParams({ [IN_ADDRESS]: outletId })}`;
}

const RECORD_ID = /[\da-f]{8}-[\da-f]{4}-/;

/** The same page, tab and dates at another outlet. An order or a closed day in the address belongs to the one being left. */
export function samePageAt(outletId: string, { pathname, search }: Pick<Location, 'pathname' | 'search'>): string {
  const kept = [...new URLSearchParams(search)].filter(
    ([name, value]) => name !== IN_ADDRESS && !RECORD_ID.test(value),
  );
  return `${pathname.replace(/\/[^/]*\d.*/, '')}?${new URLSearchParams([...kept, [IN_ADDRESS, outletId]])}`;
}

// The site's pages are also drawn on the server.
if (typeof window !== 'undefined') {
  quietly(() => {
    ofTab = sessionStorage.getItem(IN_TAB);
    ofBrowser = tabStorage().getItem(IN_BROWSER);
  });
  const asked = new URLSearchParams(window.location.search).get(IN_ADDRESS);
  if (asked) keepTabAt(asked);
  // Back can revive a page whole, after its tab has been at another outlet.
  window.addEventListener('pageshow', ({ persisted }) => persisted && ofTab && keepTabAt(ofTab));
}
