import { createContext, useContext, useSyncExternalStore } from 'react';
import type { ReplicaState } from '../../../replica/replica.ts';
import type { Device } from './open-device.ts';

export const DeviceContext = createContext<Device | null>(null);

export function useDevice(): Device {
  const device = useContext(DeviceContext);
  if (!device) throw new Error('useDevice needs a DeviceGate above it');
  return device;
}

export function useReplicaState(): ReplicaState {
  const { replica } = useDevice();
  return useSyncExternalStore(replica.subscribe, replica.state);
}
