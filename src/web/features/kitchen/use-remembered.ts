import { useState } from 'react';

/** A choice that this screen keeps across reloads. */
export function useRemembered(name: string): [string | null, (value: string | null) => void] {
  const key = `pangat.kitchen.${name}`;
  const [value, setValue] = useState(() => localStorage.getItem(key));

  function remember(next: string | null): void {
    setValue(next);
    if (next === null) localStorage.removeItem(key);
    else localStorage.setItem(key, next);
  }

  return [value, remember];
}
