import { type RefObject, useEffect, useRef, useState } from 'react';

interface Disclosure {
  isOpen: boolean;
  toggle: () => void;
  /** Goes on what holds both the button and its panel. */
  area: RefObject<HTMLDivElement | null>;
  button: RefObject<HTMLButtonElement | null>;
}

/** A panel that closes on Escape, or when a press or the focus lands elsewhere. It spares the site a menu library. */
export function useDisclosure(): Disclosure {
  const [isOpen, setOpen] = useState(false);
  const area = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!isOpen) return;
    function onElsewhere({ target }: Event): void {
      if (!area.current?.contains(target as Node)) setOpen(false);
    }
    function onKey({ key }: KeyboardEvent): void {
      if (key !== 'Escape') return;
      setOpen(false);
      button.current?.focus();
    }
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('pointerdown', onElsewhere, { signal });
    document.addEventListener('focusin', onElsewhere, { signal });
    document.addEventListener('keydown', onKey, { signal });
    return () => listening.abort();
  }, [isOpen]);

  return { isOpen, toggle: () => setOpen(!isOpen), area, button };
}
