import { useEffect, useEffectEvent } from 'react';
import type { Api } from '../../../../platform/api.ts';
import { useDevice, useReplicaState } from '../../../../platform/device/use-device.ts';
import { useOperator } from '../../staff/operator.tsx';

const PATIENCE_MS = 5_000;

type Ask = (api: Api, call: { headers: Record<string, string>; signal: AbortSignal }) => Promise<void>;

/** Asks at once and then again and again, while the till is online and `everyMs` is not null. */
export function usePolling(everyMs: number | null, ask: Ask): void {
  const { api } = useDevice();
  const { person } = useOperator();
  const online = useReplicaState().connection === 'online';
  const askNow = useEffectEvent(() =>
    ask(api, { headers: { 'X-Staff-Id': person.id }, signal: AbortSignal.timeout(PATIENCE_MS) }),
  );

  useEffect(() => {
    if (!online || everyMs === null) return;
    let stopped = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function round(afterMs: number): Promise<void> {
      // The top bar already says when the server is out of reach.
      await askNow().catch(() => {});
      if (!stopped) timer = setTimeout(round, afterMs, afterMs);
    }
    void round(everyMs);
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [online, everyMs]);
}
