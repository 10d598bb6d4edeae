import { useEffect, useEffectEvent } from 'react';

/** By `KeyboardEvent.key` in lower case. */
export type Keys = Record<string, () => void>;

function belongsElsewhere({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest('[role=dialog], [role=menu], input')) return true;
  if (key === 'ArrowDown' && target.closest('[aria-haspopup]')) return true;
  return key === 'Enter' && target.closest('button, a') !== null;
}

export function useKeys(keys: Keys): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const act = keys[event.key.toLowerCase()];
    if (!act || belongsElsewhere(event)) return;
    event.preventDefault();
    // A key held down must not bump the whole board.
    if (!event.repeat || event.key.startsWith('Arrow')) act();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
