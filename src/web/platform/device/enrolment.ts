import { Dexie } from 'dexie';
import type { User } from '../../../protocol/routes/auth.ts';
import { type DeviceKind, enrolDevice } from '../../../protocol/routes/devices.ts';
import { tabOutletId, worksAt } from '../outlet.ts';
import { api } from '../session.ts';
import { isDemoTab } from '../session-storage.ts';
import { databaseName, type Enrolment, ONLY_ROW, withDatabase } from './database.ts';
import { exclusively } from './exclusively.ts';
import { rejoin } from './rejoin.ts';

function amend({ device }: Enrolment, change: Partial<Enrolment>): Promise<unknown> {
  return withDatabase(databaseName(device.kind, device.id), (database) => database.enrolment.update(ONLY_ROW, change));
}

/** Every enrolment of this kind in this browser, the one last used first. */
export async function storedEnrolments(kind: DeviceKind): Promise<Enrolment[]> {
  const names = (await Dexie.getDatabaseNames()).filter((name) => name.startsWith(databaseName(kind, '')));
  const found = await Promise.all(names.map((name) => withDatabase(name, ({ enrolment }) => enrolment.get(ONLY_ROW))));
  return found.filter((one) => one !== undefined).sort((one, other) => other.usedAtMs - one.usedAtMs);
}

/** The enrolments that this tab may open, the one last used first. */
export async function usable(kind: DeviceKind, user: User | null): Promise<Enrolment[]> {
  const enrolments = await storedEnrolments(kind);
  // With nobody signed in, a real till must not open as the demo that was tried last, nor a demo's tab as a real till.
  const fits = ({ device, demo = false }: Enrolment): boolean =>
    user ? device.restaurant_id === user.restaurantId : demo === isDemoTab();
  return enrolments.filter((enrolment) => !enrolment.replaced && fits(enrolment));
}

async function current(kind: DeviceKind, user: User | null, outletId: string): Promise<Enrolment | undefined> {
  return (await usable(kind, user)).find(({ device }) => device.outlet_id === outletId);
}

/**
 * The outlet to open: this tab's, else that of the device last used, else the user's only one. The outlet that an
 * office last showed in another tab does not count, or a look at a branch's figures would move the counter's till there.
 */
export function outletToOpen(enrolments: readonly Enrolment[], user: User | null): string | undefined {
  const asked = tabOutletId();
  const enrolled = enrolments.map(({ device }) => device.outlet_id);
  if (asked && (!user || worksAt(user, asked) || enrolled.includes(asked))) return asked;
  const open = user?.outlets.filter(({ closed }) => !closed) ?? [];
  // A visitor to the demo is not asked.
  return enrolled[0] ?? (open.length === 1 || user?.demo ? open[0]?.id : undefined);
}

async function enrol(kind: DeviceKind, outletId: string): Promise<Enrolment> {
  const headers = { 'X-Outlet-Id': outletId };
  const { credential, ...device } = await api.call(enrolDevice, { body: { kind }, headers });
  if (credential === null) throw new Error('The server gave this device no credential');
  const enrolment = { device, credential, usedAtMs: Date.now(), replaced: false, demo: isDemoTab() };
  await withDatabase(databaseName(kind, device.id), (database) => database.enrolment.put(enrolment, ONLY_ROW));
  return enrolment;
}

export function noteUsed(enrolment: Enrolment): Promise<unknown> {
  return amend(enrolment, { usedAtMs: Date.now() });
}

export function mayEnrol(user: User | null): boolean {
  return user?.permissions.includes('devices.manage') ?? false;
}

/**
 * This browser's enrolment at an outlet. A user who may enrol devices gets a new one when there is none, or when the
 * only one is `revokedId` and the server will not have it back. None is ever deleted.
 */
export async function findOrEnrol(
  kind: DeviceKind,
  user: User | null,
  { outletId, stored }: { outletId: string; stored: Enrolment | undefined },
  revokedId?: string,
): Promise<Enrolment | null> {
  if (stored && stored.device.id !== revokedId) return stored;
  if (!mayEnrol(user)) return stored ?? null;
  return exclusively(`pangat-enrol-${kind}`, async () => {
    const meanwhile = await current(kind, user, outletId);
    if (meanwhile && meanwhile.device.id !== revokedId) return meanwhile;
    // First, or the new device could be given the forgotten one's invoice series.
    const outcome = meanwhile && (await rejoin(meanwhile));
    if (meanwhile && outcome === 'reinstated') return meanwhile;
    const fresh = await enrol(kind, outletId);
    if (meanwhile) await amend(meanwhile, { replaced: true, handedIn: outcome === 'handed_in' });
    return fresh;
  });
}

/** For devices that were replaced without their work being handed in. */
export async function handInReplaced(kind: DeviceKind, user: User | null): Promise<void> {
  if (!mayEnrol(user)) return;
  for (const enrolment of await storedEnrolments(kind)) {
    const isDue = enrolment.replaced && !enrolment.handedIn && enrolment.device.restaurant_id === user?.restaurantId;
    if (isDue && (await rejoin(enrolment)) === 'handed_in') await amend(enrolment, { handedIn: true });
  }
}
