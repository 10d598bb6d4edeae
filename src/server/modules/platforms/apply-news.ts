import { type IncomingOrder, isScheduled } from '../../../domain/incoming/incoming.ts';
import { openBill } from '../../../domain/order/balance.ts';
import { CHANNEL_LABELS, isPlatform } from '../../../domain/order/origin.ts';
import {
  hasReached,
  isLaterRider,
  type News,
  type PlatformOrder,
  type Stage,
} from '../../../domain/platforms/platform-order.ts';
import { atPlatformPrices } from '../../../domain/platforms/price-list.ts';
import { saleOf } from '../../../domain/platforms/to-incoming.ts';
import { remarkOf } from '../../../domain/platforms/tracked.ts';
import { PlatformFault } from '../../platform/delivery-apps/wire.ts';
import { newId } from '../../platform/ids.ts';
import type { OrderBook } from '../../workflows/order-book.ts';
import { channelCounter } from '../incoming/clerk.ts';
import { acceptOrder, receiveOrder, setRemark, startOrder, withdrawOrder } from '../incoming/queue.ts';
import { findIncoming, findIncomingByKey } from '../incoming/store.ts';
import { loadOutletMenu } from '../menu/queries.ts';
import { notifyOutlet } from '../notifications/notify.ts';
import { type Connection, platformsOf } from './connections.ts';
import { listStrangers, loadTargets } from './matches.ts';
import { cancelWithNoClaim } from './no-claim.ts';
import { loadPriceList } from './price-lists.ts';
import { asTest } from './test-orders.ts';
import { dropOvertaken, loadTracked, saveTracked, type TrackedOrder } from './tracked-orders.ts';
import { adopt, doubtAbout, typedTwin } from './typed-twin.ts';

const EDITED = 'The guest changed it, and it came again as a new order';

/** Saves what is known, and shows it on the till. */
export async function track(book: OrderBook, connection: Connection, order: TrackedOrder): Promise<void> {
  const { scope } = book.outlet;
  await saveTracked(scope, connection, order, book.nowMs);
  const incoming = order.incomingId && (await findIncoming(scope, order.incomingId));
  if (incoming && (incoming.remark ?? '') !== remarkOf(order)) await setRemark(book, incoming.id, remarkOf(order));
}

export async function raiseTrouble(
  book: OrderBook,
  connection: Connection,
  order: TrackedOrder,
  trouble: string,
): Promise<void> {
  await track(book, connection, { ...order, trouble });
  const { sale } = order;
  const title = sale ? `${CHANNEL_LABELS[sale.platform]} order ${sale.reference} needs you` : 'An order needs you';
  notifyOutlet(book.outlet, { type: 'online_order', title, message: trouble, permission: 'orders.take' }, book.nowMs);
}

async function handOver(book: OrderBook, orderId: string): Promise<void> {
  await book.load([orderId]);
  const order = book.order(orderId);
  if (!order?.origin || order.fulfilment !== 'open' || openBill(order)) return;
  channelCounter(book, orderId, order.origin.channel).run({ type: 'order.complete' });
}

/** An order that lapsed or was turned down here, and that the app kept, may have been typed in since. */
async function revived(book: OrderBook, incoming: IncomingOrder): Promise<IncomingOrder> {
  const { state, channel } = incoming;
  if (!isPlatform(channel) || (state !== 'rejected' && state !== 'expired')) return incoming;
  const twin = await typedTwin(book, channel, incoming);
  return twin?.isSure ? adopt(book, incoming, twin) : incoming;
}

async function moveOn(
  book: OrderBook,
  connection: Connection,
  known: TrackedOrder,
  stage: Stage,
  reason: string,
): Promise<void> {
  if (hasReached(known.stage, stage)) return;
  const { scope } = book.outlet;
  const overtaken = await dropOvertaken(scope, connection.id, known.externalId, stage);
  const order = { ...known, stage, ...((overtaken > 0 || stage === 'cancelled') && { trouble: undefined }) };
  await track(book, connection, order);
  const found = order.incomingId && (await findIncoming(scope, order.incomingId));
  if (!found) return;
  const incoming = await revived(book, found);
  const { id, channel, state } = incoming;
  if (stage === 'cancelled') {
    if (reason !== EDITED) await withdrawOrder(book, id, reason || 'No reason was given');
  } else if (state === 'rejected' || state === 'expired') {
    const trouble = `It was turned down here, but ${CHANNEL_LABELS[channel]} has it as ${stage}. See the app`;
    await raiseTrouble(book, connection, order, trouble);
  } else if (state === 'waiting' && stage === 'accepted') {
    await acceptOrder(book, id, { by: null });
  } else if (state === 'waiting') {
    await track(book, connection, { ...order, trouble: `Already ${stage} on ${CHANNEL_LABELS[channel]}` });
  } else if (stage !== 'accepted') {
    const { orderId } = isScheduled(incoming) ? await startOrder(book, id) : incoming;
    if (stage === 'dispatched' && orderId) await handOver(book, orderId);
  }
}

/** The edited order pays for the food, so there is nothing to claim, whichever of the two is heard of first. */
async function replace(book: OrderBook, connection: Connection, externalId: string): Promise<void> {
  const { scope } = book.outlet;
  const old = await loadTracked(scope, connection.id, externalId);
  await moveOn(book, connection, old, 'cancelled', EDITED);
  const incoming = old.incomingId && (await findIncoming(scope, old.incomingId));
  if (incoming) await cancelWithNoClaim(book, incoming, EDITED);
}

async function takeOrder(
  book: OrderBook,
  connection: Connection,
  known: TrackedOrder,
  given: PlatformOrder,
): Promise<void> {
  const { outlet, nowMs } = book;
  const { scope, settings } = outlet;
  const platform = given.channel || platformsOf(connection)[0];
  if (!isPlatform(platform)) {
    throw new PlatformFault('refused', `It is from ${platform}, which Pangat does not carry. Take it in that app`);
  }
  if (given.replaces !== null && given.replaces !== known.externalId) await replace(book, connection, given.replaces);
  const key = `${connection.mode} ${known.externalId}`;
  const incomingId = known.incomingId ?? (await findIncomingByKey(scope, outlet.id, platform, key))?.id ?? null;
  const stage = hasReached(known.stage, given.stage) ? known.stage : given.stage;
  if (incomingId !== null) return moveOn(book, connection, { ...known, incomingId }, stage, '');

  const [menu, list, targets] = await Promise.all([
    loadOutletMenu(scope, outlet.id),
    loadPriceList(scope, outlet.id, platform),
    loadTargets(scope, outlet.id, platform),
  ]);
  const matching = { menu: atPlatformPrices(menu, list), platform, settings, targets, newId };
  const { draft: priced, strangers, totalMinor, theirTotalMinor } = saleOf({ ...given, stage }, matching);
  const isTest = connection.mode === 'trial';
  const { reference = '', warnings = [], ...draft } = isTest ? asTest(priced) : priced;
  const twin = isTest ? undefined : await typedTwin(book, platform, priced);
  const isTyped = twin?.isSure && (twin.hasSameDishes || given.replaces === null);
  if (stage === 'cancelled' && !isTyped) return moveOn(book, connection, known, stage, '');

  const sent = { ...draft, id: newId(), key, reference, ...(known.rider && { remark: remarkOf(known) }) };
  const order = { ...known, incomingId: sent.id, sale: { platform, reference, totalMinor, theirTotalMinor } };
  // First, since the order may be accepted as it is received.
  await saveTracked(scope, connection, { ...order, stage }, nowMs);
  await listStrangers(outlet, platform, strangers, nowMs);
  if (isTyped) {
    await adopt(book, sent, twin);
    // It catches up with whatever the platform has said of it so far.
    await moveOn(book, connection, { ...order, stage: 'placed' }, stage, '');
  } else await receiveOrder(book, { ...sent, warnings: [...(twin ? [doubtAbout(twin)] : []), ...warnings] });
}

/** News may come twice and in any order. An order never goes back a stage, and one that was cancelled never rings. */
export async function applyNews(
  book: OrderBook,
  connection: Connection,
  externalId: string,
  news: News,
): Promise<void> {
  const known = await loadTracked(book.outlet.scope, connection.id, externalId);
  if (news.kind === 'order') return takeOrder(book, connection, known, news.order);
  if (news.kind === 'stage') return moveOn(book, connection, known, news.stage, news.reason);
  if (isLaterRider(news.rider, known.rider)) await track(book, connection, { ...known, rider: news.rider });
}
