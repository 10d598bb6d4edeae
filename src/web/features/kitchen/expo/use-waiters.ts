import { useEffect, useEffectEvent, useMemo } from 'react';
import { getWaiters } from '../../../../protocol/routes/kitchen.ts';
import { useDevice, useReplicaState } from '../../../platform/device/use-device.ts';
import { useRemembered } from '../use-remembered.ts';

/** Names by staff id. A kitchen screen's copy has no staff, so they are asked for apart and kept for when it is offline. */
export function useWaiters(staffIds: readonly string[]): ReadonlyMap<string, string> {
  const { api } = useDevice();
  const online = useReplicaState().connection === 'online';
  const [kept, keep] = useRemembered('waiters');
  const names = useMemo(() => new Map<string, string>(JSON.parse(kept ?? '[]')), [kept]);
  const strangers = [...new Set(staffIds)]
    .filter((id) => !names.has(id))
    .sort()
    .join();

  const ask = useEffectEvent((): void => {
    api.call(getWaiters).then(
      ({ waiters }) => keep(JSON.stringify(waiters.map(({ id, name }) => [id, name]))),
      // The order is shown without a name, and the next connection asks again.
      () => {},
    );
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: an order from somebody new is a reason to ask again.
  useEffect(() => {
    if (online) ask();
  }, [online, strangers]);
  return names;
}
