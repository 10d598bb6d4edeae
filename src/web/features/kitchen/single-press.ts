import type { MouseEvent } from 'react';

/** When a ticket leaves, the next one moves under the finger, and the second half of a double tap would bump it too. */
export function singlePress(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) act();
  };
}
