import { useEffect, useState } from 'react';
import { useDevice } from './use-device.ts';

/** The time by the server's clock, in milliseconds, read again every `intervalMs`. */
export function useNow(intervalMs: number): number {
  const { replica } = useDevice();
  const [nowMs, setNowMs] = useState(replica.now);
  useEffect(() => {
    const timer = setInterval(() => setNowMs(replica.now()), intervalMs);
    return () => clearInterval(timer);
  }, [replica, intervalMs]);
  return nowMs;
}
