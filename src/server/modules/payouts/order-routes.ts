import { DAY_MS } from '../../../domain/durations.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import { PLATFORMS } from '../../../domain/order/origin.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import {
  cancelOnPlatform,
  enterPlatformOrder,
  listClaims,
  listUnmarkedClaims,
  markClaimFood,
  quotePlatformOrder,
  setClaimStatus,
} from '../../../protocol/routes/platform-orders.ts';
import { authorise, type Caller } from '../../platform/auth/caller.ts';
import { instantOf } from '../../platform/clock.ts';
import { pageOf, sliceOf } from '../../platform/http/paging.ts';
import { bareRoute, type Route, route } from '../../platform/http/route.ts';
import { atCounter, type Clerk } from '../../workflows/counter.ts';
import { withOrderBook } from '../../workflows/order-book.ts';
import { orderView } from '../orders/order-view.ts';
import { findOrder } from '../orders/queries.ts';
import { lockTenant, portionsIn } from '../outlets/with-outlet.ts';
import { settleFood } from '../recipes/cancelled-food.ts';
import { cancelPlatformOrder } from './cancel.ts';
import { claimsAt, claimView, findClaim, type Hand, markFood, setStatus } from './claims.ts';
import { enterOrder, priceForPlatform } from './manual-entry.ts';

function handOf({ caller, nowMs }: { caller: Caller; nowMs: number }): Hand {
  return { name: caller.name, at: instantOf(nowMs) };
}

/** Whoever may settle a platform's cancellation may give the refund and make the voids that it takes. */
function canceller(caller: Caller): Clerk {
  const { staffId, name, deviceId, approver } = caller;
  const clerk = { staffId, name, deviceId, approver: null };
  if (authorise(caller, 'platforms.manage').approvedBy === null || !approver) return { ...clerk, role: 'owner' };
  return { ...clerk, role: caller.role, permissions: [], approver: { id: approver.id, role: 'owner' } };
}

export const platformOrderRoutes: Route[] = [
  bareRoute(quotePlatformOrder, ({ services, caller: { tenantId, outletId: id }, body, nowMs }) =>
    services.database.read(tenantId, async (scope) => {
      const row = await scope
        .select('outlets')
        .select(['settings', 'portions'])
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      const place = { scope, id, settings: JSON.parse(row.settings), portions: portionsIn(row) };
      const quotes = PLATFORMS.map(async (platform) => {
        const { packingMinor, totalMinor } = await priceForPlatform(
          place,
          stampAt(nowMs, place.settings),
          platform,
          body,
        );
        return { platform, packing_charge: toMajor(packingMinor), total: toMajor(totalMinor) };
      });
      return { quotes: await Promise.all(quotes) };
    }),
  ),

  route(enterPlatformOrder, async (call) => {
    // The offer is the platform's doing, and the payout check shows one that was not.
    const { discountLimitPpm: _, ...caller } = call.caller;
    return orderView(await atCounter({ ...call, caller }, null, (counter) => enterOrder(counter, call.body)));
  }),

  route(cancelOnPlatform, async (call) => {
    const { scope, caller, params, nowMs } = call;
    const { reason, by = 'platform', food, cooked = food && true } = call.body;
    const cancellation = { reason: reason || `Cancelled by the ${by}`, by, cooked };
    const { claimId } = await withOrderBook(scope, caller.outletId, nowMs, (book) =>
      cancelPlatformOrder(book, params.id, canceller(caller), stampAt(nowMs, book.outlet.settings), cancellation),
    );
    const claim = await claimsAt(scope, caller.outletId).where('order_id', '=', params.id).executeTakeFirst();
    const marked = claim && claimId && food ? await markFood(scope, claim, food, handOf(call)) : claim;
    const fate = marked?.food ?? food ?? (cooked === undefined ? null : cooked ? 'wasted' : 'not_cooked');
    if (fate) await settleFood(call, params.id, fate);
    return {
      order: orderView(await findOrder(scope, caller.outletId, params.id)),
      claim: marked ? claimView(marked) : null,
    };
  }),

  route(listClaims, async ({ scope, caller, query: { status, cursor, limit } }) => {
    let query = claimsAt(scope, caller.outletId);
    if (status) query = query.where('status', '=', status);
    if (cursor) query = query.where('id', '<', cursor);
    const rows = await query
      .orderBy('id', 'desc')
      .limit(limit + 1)
      .execute();
    return pageOf(rows, limit, ({ id }) => id, claimView);
  }),

  route(listUnmarkedClaims, async ({ scope, caller, query, nowMs }) => {
    const rows = await claimsAt(scope, caller.outletId)
      .where('food', 'is', null)
      .where('status', '!=', 'withdrawn')
      .where('created_at', '>', instantOf(nowMs - DAY_MS))
      .orderBy('id')
      .execute();
    return sliceOf(rows.map(claimView), query);
  }),

  route(markClaimFood, async (call) => {
    const { scope, caller, params, body } = call;
    await lockTenant(scope);
    const claim = await findClaim(scope, caller.outletId, params.id);
    await settleFood(call, claim.order_id, body.food);
    return claimView(await markFood(scope, claim, body.food, handOf(call)));
  }),

  route(setClaimStatus, async (call) => {
    const { scope, caller, params, body } = call;
    await lockTenant(scope);
    return claimView(await setStatus(scope, await findClaim(scope, caller.outletId, params.id), body, handOf(call)));
  }),
];
