import { useSyncExternalStore } from 'react';
import type { z } from 'zod';
import { useDevice } from '../../platform/device/use-device.ts';

export type Update<Value> = (change: (value: Value) => Value) => void;

interface Store<Value> {
  read: () => Value;
  update: Update<Value>;
  subscribe: (listener: () => void) => () => void;
}

function openStore<Value>(key: string, schema: z.ZodType<Value>, initial: () => Value): Store<Value> {
  const listeners = new Set<() => void>();

  function load(): Value {
    try {
      return schema.parse(JSON.parse(localStorage.getItem(key) ?? ''));
    } catch {
      return initial();
    }
  }

  let current = load();
  function publish(value: Value): void {
    current = value;
    for (const listener of listeners) listener();
  }
  window.addEventListener('storage', (event) => event.key === key && publish(load()));

  return {
    read: () => current,
    update(change) {
      const next = change(current);
      if (next === current) return;
      try {
        localStorage.setItem(key, JSON.stringify(next));
      } catch {
        // A full store must not stop the selling. Sales themselves are in the replica, which does report a failure.
      }
      publish(next);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

type Stored<Value> = (deviceId: string) => Store<Value>;

/** A value that belongs to one till alone, outlasts a reload and is shared by its tabs. */
export function stored<Value>(name: string, schema: z.ZodType<Value>, initial: () => Value): Stored<Value> {
  const stores = new Map<string, Store<Value>>();
  return (deviceId) => {
    const store = stores.get(deviceId) ?? openStore(`pangat.till.${deviceId}.${name}`, schema, initial);
    stores.set(deviceId, store);
    return store;
  };
}

export function useStored<Value>(storeOf: Stored<Value>): [Value, Update<Value>] {
  const store = storeOf(useDevice().device.id);
  return [useSyncExternalStore(store.subscribe, store.read), store.update];
}
