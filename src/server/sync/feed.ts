import { DAY_MS } from '../../domain/durations.ts';
import type { Menu } from '../../domain/menu/menu.ts';
import type { Progress } from '../../protocol/sync/envelope.ts';
import type { Feed, OrderEntry } from '../../protocol/sync/exchange.ts';
import { accountDocuments, accountsRevision } from '../modules/credit-accounts/documents.ts';
import type { Device } from '../modules/devices/devices.ts';
import { isKnownTo, lockMinutesOf } from '../modules/devices/locking.ts';
import { loadDrawers } from '../modules/drawer/stored.ts';
import { floorDocuments } from '../modules/floor/documents.ts';
import { loadBoard } from '../modules/incoming/board.ts';
import { loadMenuOnSale, loadSoldOut } from '../modules/menu/queries.ts';
import { loadLinkedOrders, openOrders, recentOrders, type StoredOrder } from '../modules/orders/queries.ts';
import { loadSettings } from '../modules/outlets/outlets.ts';
import type { ChangeKind } from '../modules/outlets/with-outlet.ts';
import { loadPortions } from '../modules/portions/counts.ts';
import { everyoneEver } from '../modules/staff/staff.ts';
import { tableDocument, tablesOf } from '../modules/tables/tables.ts';
import { loadPresence } from '../modules/time/presence.ts';
import { rightsOf, worksAt } from '../platform/auth/caller.ts';
import { instantOf } from '../platform/clock.ts';
import type { Scope } from '../platform/database/scope.ts';
import { cursorText, latestPlace, readCursor, tokenAt } from './cursor.ts';

const CHANGES_PER_ANSWER = 200;
/** A device that is further behind than this gets a snapshot instead. */
const CHANGES_KEPT = 20_000;

async function staffFor(scope: Scope, device: Device): Promise<Feed['staff']> {
  const [staff, tenant, lockMinutes] = await Promise.all([
    everyoneEver(scope),
    scope.shared.selectFrom('tenants').select('pin_salt').where('id', '=', scope.tenantId).executeTakeFirstOrThrow(),
    lockMinutesOf(scope, device.kind),
  ]);
  const here = staff.filter((one) => worksAt(one, device.outlet_id));
  return {
    pinSalt: tenant.pin_salt,
    lockMinutes,
    people: here
      .map((one) => ({ id: one.id, name: one.name, ...rightsOf(one), pinHash: one.pin_hash }))
      .filter((person) => isKnownTo(device.kind, person)),
  };
}

/** A kitchen screen has no floor to draw, so it is not told who has booked. */
async function tablesFor(scope: Scope, { kind, outlet_id }: Device, nowMs: number): Promise<Feed['tables']> {
  if (kind === 'kitchen') return (await tablesOf(scope, outlet_id)).map(tableDocument);
  return floorDocuments(scope, outlet_id, nowMs);
}

/** A closed outlet's tills have nothing to sell, and can still settle an order that was on its way. */
async function menuFor(scope: Scope, outletId: string): Promise<Menu> {
  const [menu, { closedAt }] = await Promise.all([loadMenuOnSale(scope, outletId), loadSettings(scope, outletId)]);
  return closedAt ? { categories: [], items: [], optionGroups: [] } : menu;
}

function progressFor(deviceId: string, progress: Progress): Pick<OrderEntry, 'applied' | 'others'> {
  const { [deviceId]: applied = 0, ...others } = progress;
  return { applied, ...(Object.keys(others).length > 0 && { others }) };
}

async function cashFor(scope: Scope, { id, kind, outlet_id }: Device): Promise<Pick<Feed, 'cash'>> {
  if (kind === 'kitchen') return {};
  const { drawers, applied } = await loadDrawers(scope, outlet_id);
  return { cash: { deviceId: id, drawers, ...progressFor(id, applied) } };
}

async function documents(
  scope: Scope,
  device: Device,
  orders: readonly StoredOrder[],
  nowMs: number,
  wanted: (kind: ChangeKind) => boolean,
): Promise<Omit<Feed, 'cursor' | 'snapshot' | 'more'>> {
  const outletId = device.outlet_id;
  return {
    orders: orders.map(({ order, applied }) => ({ order, ...progressFor(device.id, applied) })),
    ...(wanted('settings') && { settings: await loadSettings(scope, outletId) }),
    ...(wanted('menu') && { menu: await menuFor(scope, outletId) }),
    ...(wanted('sold_out') && { soldOut: await loadSoldOut(scope, outletId) }),
    ...(wanted('portions') && { portions: await loadPortions(scope, outletId) }),
    ...(wanted('accounts') && device.kind !== 'kitchen' && { accounts: await accountDocuments(scope) }),
    ...(wanted('presence') && device.kind !== 'kitchen' && { presence: await loadPresence(scope, outletId, nowMs) }),
    ...(wanted('incoming') && device.kind !== 'kitchen' && { incoming: await loadBoard(scope, outletId, nowMs) }),
    // A waiter who leaves gives up their section.
    ...((wanted('tables') || wanted('staff')) && { tables: await tablesFor(scope, device, nowMs) }),
    ...(wanted('staff') && { staff: await staffFor(scope, device) }),
  };
}

async function snapshot(scope: Scope, device: Device, nowMs: number): Promise<Feed> {
  const outletId = device.outlet_id;
  const [at, accounts] = await Promise.all([latestPlace(scope, outletId), accountsRevision(scope)]);
  const orders = [
    ...(await openOrders(scope, outletId)),
    ...(await recentOrders(scope, outletId, instantOf(nowMs - DAY_MS))),
  ];
  const sent = { ...(await documents(scope, device, orders, nowMs, () => true)), ...(await cashFor(scope, device)) };
  const seen = await latestPlace(scope, outletId);
  return { cursor: cursorText({ at, seen, accounts }), snapshot: true, more: false, ...sent };
}

/**
 * What has changed since a cursor. The cursor is always read before the documents: one that changes in between is
 * then sent twice, which is harmless, rather than never. How far the feed had got after them goes in the cursor too,
 * or a restore to between the two would leave the device with a document that the server has forgotten.
 */
export async function readFeed(scope: Scope, device: Device, text: string | null, nowMs: number): Promise<Feed> {
  const outletId = device.outlet_id;
  const cursor = readCursor(text);
  if (!cursor) return snapshot(scope, device, nowMs);
  const since = scope
    .select('changes')
    .selectAll()
    .where('outlet_id', '=', outletId)
    .where('position', '>=', cursor.at.position)
    .orderBy('position')
    .limit(CHANGES_PER_ANSWER + 1);
  const [[anchor, ...changes], accounts, seenToken] = await Promise.all([
    since.execute(),
    accountsRevision(scope),
    cursor.seen.position === cursor.at.position ? cursor.seen.token : tokenAt(scope, outletId, cursor.seen.position),
  ]);
  const isKnown = anchor?.position === cursor.at.position && anchor.token === cursor.at.token;
  if (!isKnown || seenToken !== cursor.seen.token) return snapshot(scope, device, nowMs);

  const orderIds = new Set(changes.filter(({ kind }) => kind === 'order').map((change) => change.subject_id));
  const wanted = (kind: ChangeKind): boolean =>
    kind === 'accounts' ? accounts !== cursor.accounts : changes.some((change) => change.kind === kind);
  // Every payment changes the drawers, so they travel with its order. A sale's news takes this one round trip.
  const [orders, cash, afterOrders] = await Promise.all([
    loadLinkedOrders(scope, outletId, [...orderIds]),
    wanted('drawer') ? cashFor(scope, device) : {},
    changes.length > 0 ? latestPlace(scope, outletId) : cursor.seen,
  ]);
  const sent = await documents(scope, device, orders, nowMs, wanted);
  const readOn = orders.length > orderIds.size || Object.keys(sent).length > 1;
  const seen = readOn ? await latestPlace(scope, outletId) : afterOrders;
  return {
    cursor: cursorText({ at: changes.at(-1) ?? anchor, seen, accounts }),
    snapshot: false,
    more: changes.length === CHANGES_PER_ANSWER,
    ...sent,
    ...cash,
  };
}

export async function forgetOldChanges(scope: Scope): Promise<void> {
  for (const { id, position } of await scope.select('outlets').select(['id', 'position']).execute()) {
    await scope
      .delete('changes')
      .where('outlet_id', '=', id)
      .where('position', '<', position - CHANGES_KEPT)
      .execute();
  }
}
