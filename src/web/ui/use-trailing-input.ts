import { type RefObject, useEffect, useRef, useState } from 'react';

/**
 * For an input whose value is kept in the address. The address changes a moment after the key press, and a controlled
 * input would lose its caret, so this one takes the value only while nobody is typing in it.
 */
export function useTrailingInput(value: string): { ref: RefObject<HTMLInputElement | null>; defaultValue: string } {
  const ref = useRef<HTMLInputElement>(null);
  const [defaultValue] = useState(value);
  useEffect(() => {
    if (ref.current && ref.current !== document.activeElement) ref.current.value = value;
  }, [value]);
  return { ref, defaultValue };
}
