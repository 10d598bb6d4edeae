import { useEffect, useState } from 'react';

const PAUSE_MS = 250;

/** The value once it has stopped changing, so that a search is not sent for every letter. */
export function useSettledValue<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
