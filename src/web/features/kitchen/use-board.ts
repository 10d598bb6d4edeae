import { useMemo } from 'react';
import { useReplicaState } from '../../platform/device/use-device.ts';
import { atStation, liveSlips, type Slip, slipsOf, stationsOf } from './board.ts';
import { useRemembered } from './use-remembered.ts';

export interface Board {
  /** Every ticket that the device holds, finished ones too. */
  all: Slip[];
  /** Those that need a cook, at any station. */
  live: Slip[];
  /** The live ones at the chosen station. */
  shown: Slip[];
  stations: string[];
  station: string | null;
  chooseStation(station: string | null): void;
}

export function useBoard(): Board {
  const { orders, catalogue } = useReplicaState();
  const [station, chooseStation] = useRemembered('station');
  const tickets = useMemo(() => {
    const all = slipsOf(orders.values());
    const live = liveSlips(all);
    return { all, live, shown: atStation(live, station), stations: stationsOf(catalogue, live, station) };
  }, [orders, catalogue, station]);
  return { ...tickets, station, chooseStation };
}
