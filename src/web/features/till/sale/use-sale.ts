import { useMemo } from 'react';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { useScreen } from '../shell/screen.tsx';
import { useDesk } from './desk.ts';
import { type Sale, saleOf } from './sale.ts';

/** The sale on the screen. */
export function useSale(): Sale {
  const [{ active }] = useDesk();
  const { settings, catalogue, orders } = useReplicaState();
  const { recalled } = useScreen();
  return useMemo(
    () => saleOf(active, { settings, catalogue, orders }, recalled),
    [active, settings, catalogue, orders, recalled],
  );
}
