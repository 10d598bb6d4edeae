import { MINUTE_MS } from '../../../domain/durations.ts';
import { PROVIDER_LABELS, PUSHES, type PushKind } from '../../../domain/platforms/connection.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import type { Link } from '../../platform/delivery-apps/adapter.ts';
import { PlatformFault } from '../../platform/delivery-apps/wire.ts';
import { sha256 } from '../../platform/ids.ts';
import { notify } from '../notifications/notify.ts';
import { hookUrl } from './connections.ts';
import { retryAfter } from './messages.ts';
import type { Shopfront } from './shopfront.ts';
import { mayCall, type Turn, tryCall } from './turn.ts';

// These are not queued. What should be so is compared with what was last sent, so a burst of changes is one call,
// nothing stale is ever sent, and a change that no code announced is still found.

/** Once its quick retries are spent, a push is tried this often for as long as it is needed. */
const SLOW_RETRY_MS = 15 * MINUTE_MS;

type Push = Rows['platform_pushes'];

interface Sent {
  webhooks: string | null;
  store: boolean | null;
  /** By ref. A dish that is not in it is on sale. */
  stock: Record<string, 'off' | 'unsure'> | null;
  menu: { hash: string | null; refs: string[] } | null;
}

interface Errand {
  /** Saved before the call, since one that gets no answer may have been done. */
  meanwhile: Partial<Sent>;
  call(link: Link): Promise<void>;
  after: Partial<Sent>;
}

const WHAT: Record<PushKind, string> = {
  webhooks: 'where to send orders',
  store: 'whether the outlet is on',
  stock: 'what is sold out',
  menu: 'the menu',
};

const marked = (refs: readonly string[], as: 'off' | 'unsure'): Sent['stock'] =>
  Object.fromEntries(refs.map((ref) => [ref, as]));

const ERRANDS: Record<PushKind, (turn: Turn, sent: Sent, wanted: Shopfront) => Errand | null> = {
  webhooks({ services, connection, adapter }, sent) {
    const url = hookUrl(services.publicUrl, connection.id);
    const webhooks = sha256(url, connection.account_name, connection.sealed_secret);
    return sent.webhooks === webhooks
      ? null
      : { meanwhile: {}, call: (link) => adapter.subscribe(link, url), after: { webhooks } };
  },

  store({ connection, adapter }, sent, { isClosed }) {
    const store = connection.taking_orders === 1 && !isClosed;
    return sent.store === store
      ? null
      : { meanwhile: { store: null }, call: (link) => adapter.setOpen(link, store), after: { store } };
  },

  stock({ adapter }, sent, { upload, offMatchedRefs }) {
    const stock = new Map(Object.entries(sent.stock ?? {}));
    // Until our menu has been sent, the platform knows only its own.
    const off = new Set(sent.menu ? sent.menu.refs.filter((ref) => upload.offRefs.has(ref)) : offMatchedRefs);
    const toStop = [...off].filter((ref) => stock.get(ref) !== 'off');
    const onSale = toStop.length === 0;
    const refs = (onSale ? [...stock.keys()].filter((ref) => !off.has(ref)) : toStop).slice(0, adapter.stockBatch);
    if (refs.length === 0) return null;
    for (const ref of refs) stock.delete(ref);
    const others = Object.fromEntries(stock);
    return {
      meanwhile: { stock: { ...others, ...marked(refs, 'unsure') } },
      call: (link) => adapter.setOnSale(link, refs, onSale),
      after: { stock: { ...others, ...marked(onSale ? [] : refs, 'off') } },
    };
  },

  menu({ connection, adapter }, sent, { upload, hash }) {
    const refs = upload.listings.flatMap(({ dishes }) => dishes.map(({ ref }) => ref));
    if (connection.sends_menu === 0 || sent.menu?.hash === hash || (refs.length === 0 && !sent.menu)) return null;
    // Whether an upload resets what was switched off is not documented, so each of those is said again.
    const touched = refs.filter((ref) => upload.offRefs.has(ref) || sent.stock?.[ref]);
    return {
      meanwhile: { menu: sent.menu && { ...sent.menu, hash: null } },
      call: (link) => adapter.sendMenu(link, upload),
      after: { menu: { hash, refs }, stock: marked(touched, 'unsure') },
    };
  },
};

export function loadPushes(scope: Scope, connectionId: string): Promise<Push[]> {
  return scope.select('platform_pushes').selectAll().where('connection_id', '=', connectionId).execute();
}

function sentIn(pushes: readonly Push[]): Sent {
  const sent = Object.fromEntries(pushes.map(({ kind, sent }) => [kind, JSON.parse(sent ?? 'null')]));
  return { webhooks: null, store: null, stock: null, menu: null, ...sent };
}

async function save(
  scope: Scope,
  { connection_id, kind }: Push,
  sent: Partial<Sent>,
  changes: Partial<Push> = {},
): Promise<void> {
  for (const each of PUSHES) {
    const set = { ...(each in sent && { sent: JSON.stringify(sent[each]) }), ...(each === kind && changes) };
    if (Object.keys(set).length === 0) continue;
    await scope
      .update('platform_pushes')
      .set(set)
      .where('connection_id', '=', connection_id)
      .where('kind', '=', each)
      .execute();
  }
}

async function recordFault(
  { connection, services }: Turn,
  scope: Scope,
  push: Push,
  fault: PlatformFault,
): Promise<void> {
  const nowMs = services.clock();
  const { tries, atMs } = retryAfter(fault, 'out', push.tries, nowMs);
  await save(scope, push, {}, { tries, retry_at_ms: atMs ?? nowMs + SLOW_RETRY_MS, error: fault.message });
  const wasFailing = push.tries > 0 && retryAfter(fault, 'out', push.tries - 1, nowMs).atMs === null;
  if (atMs !== null || wasFailing) return;
  const title = `${PROVIDER_LABELS[connection.provider]} could not be told ${WHAT[push.kind]}`;
  const about = { type: 'online_order', link: '/platforms', permission: 'platforms.manage' } as const;
  await notify(scope, { ...about, title, message: fault.message, outletId: connection.outlet_id }, nowMs);
}

export const HEALTHY = { tries: 0, retry_at_ms: null, error: null };

/** Makes the most pressing call that may be made now. False when there is none. */
export async function pushNext(turn: Turn, wanted: Shopfront): Promise<boolean> {
  const pushes = await turn.read((scope) => loadPushes(scope, turn.connection.id));
  const sent = sentIn(pushes);
  for (const push of PUSHES.flatMap((kind) => pushes.filter((one) => one.kind === kind))) {
    const errand = ERRANDS[push.kind](turn, sent, wanted);
    if (!errand && push.error !== null) await turn.write((scope) => save(scope, push, {}, HEALTHY));
    if (!errand || !turn.isDue(push.retry_at_ms ?? 0) || !(await mayCall(turn, push.kind))) continue;
    await turn.write((scope) => save(scope, push, errand.meanwhile));
    const fault = await tryCall(turn, push.kind, errand.call);
    await turn.write((scope) =>
      fault instanceof PlatformFault
        ? recordFault(turn, scope, push, fault)
        : save(scope, push, errand.after, { ...HEALTHY, sent_at: instantOf(turn.services.clock()) }),
    );
    return true;
  }
  return false;
}

/** For when the menu was changed at the platform, and ours should replace it again. */
export async function forgetMenuSent(scope: Scope, connectionId: string): Promise<void> {
  const pushes = await loadPushes(scope, connectionId);
  const [{ menu }, [any]] = [sentIn(pushes), pushes];
  if (menu && any) await save(scope, any, { menu: { ...menu, hash: null } });
}
