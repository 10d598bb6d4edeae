import { type ComponentProps, type MouseEvent, type ReactElement, useEffect, useState } from 'react';
import { LinkButton } from '../ui/site/link-button.tsx';

const KEY = 'pangat.wantsTrial';

/** A browser that blocks storage gets the sign-in form, with sign-up one press away. */
function inTab<Result>(work: (storage: Storage) => Result): Result | null {
  try {
    return work(sessionStorage);
  } catch {
    return null;
  }
}

function leaveWord({ ctrlKey, metaKey, shiftKey }: MouseEvent): void {
  // With one of these it opens in another tab, and the word would wait here for the next press of Sign In.
  if (!ctrlKey && !metaKey && !shiftKey) inTab((storage) => storage.setItem(KEY, 'true'));
}

/** Shares its address with Sign In, so it leaves word in the tab that this visitor is new. */
export function TrialLink(props: Omit<ComponentProps<typeof LinkButton>, 'href' | 'onClick'>): ReactElement {
  return <LinkButton {...props} href="/login" onClick={leaveWord} />;
}

/** Whether a `TrialLink` led to this page. The word is good for one visit. */
export function useCameForTrial(): boolean {
  const [came] = useState(() => inTab((storage) => storage.getItem(KEY)) !== null);
  useEffect(() => {
    inTab((storage) => storage.removeItem(KEY));
  }, []);
  return came;
}
