import { useSyncExternalStore } from 'react';

const neverChanges = () => (): void => {};

/** False in a page as the server drew it, whose buttons cannot work until its script has run. */
export function useIsLive(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
