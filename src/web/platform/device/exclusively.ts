import { Dexie } from 'dexie';

/** Longer than a request may take, and all that a tab closed half-way holds up the others. */
const LEASE_MS = 35_000;
const RETRY_MS = 100;

async function underLease<T>(name: string, task: () => Promise<T>): Promise<T> {
  const database = new Dexie('pangat-leases');
  database.version(1).stores({ leases: '' });
  const leases = database.table<number, string>('leases');
  const take = (): Promise<boolean> =>
    database.transaction('rw', leases, async () => {
      if (Math.abs(Date.now() - ((await leases.get(name)) ?? 0)) < LEASE_MS) return false;
      await leases.put(Date.now(), name);
      return true;
    });

  while (!(await take())) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  try {
    return await task();
  } finally {
    await leases.delete(name);
    database.close();
  }
}

/** Runs a task in one tab at a time, also on a page served over plain HTTP, which has no Web Locks. */
export async function exclusively<T>(name: string, task: () => Promise<T>): Promise<T> {
  return navigator.locks ? await navigator.locks.request(name, task) : underLease(name, task);
}
