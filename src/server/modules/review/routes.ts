import { listReviews, type ReviewView, resolveReview } from '../../../protocol/routes/review.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { pageOf } from '../../platform/http/paging.ts';
import { clash, notFound } from '../../platform/http/refusal.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { describeHeld, heldCommands } from '../../sync/held.ts';
import { releaseHeld } from '../../sync/intake.ts';
import { withOrderBook } from '../../workflows/order-book.ts';
import { devicesOf } from '../devices/devices.ts';
import { everyoneEver } from '../staff/staff.ts';
import type { Review } from './reviews.ts';

async function presenter(scope: Scope, outletId: string): Promise<(review: Review) => ReviewView> {
  const [devices, staff] = await Promise.all([devicesOf(scope, outletId), everyoneEver(scope)]);
  const names = new Map<string | null, string>([...devices, ...staff].map(({ id, name }) => [id, name]));
  return ({ id, outcome, code, message, order_id, device_id, staff_id, created_at, resolved_at, resolution }) => ({
    ...{ id, outcome, code, message, order_id, created_at, resolved_at, resolution },
    device_name: names.get(device_id) ?? '',
    staff_name: names.get(staff_id) ?? null,
  });
}

/** More may arrive while a hold is open, so what it holds is counted when it is read. */
async function withHeldSummary(scope: Scope, review: Review): Promise<Review> {
  if (review.outcome !== 'held' || review.resolved_at !== null) return review;
  const held = describeHeld(await heldCommands(scope, review.outlet_id, review.device_id));
  return { ...review, message: `${review.message}, with ${held}` };
}

export const reviewRoutes: Route[] = [
  route(listReviews, async ({ scope, caller: { outletId }, query: { limit, cursor, open } }) => {
    let reviews = scope
      .select('reviews')
      .selectAll()
      .where('outlet_id', '=', outletId)
      .orderBy('id', 'desc')
      .limit(limit + 1);
    if (cursor) reviews = reviews.where('id', '<', cursor);
    if (open !== undefined) reviews = reviews.where('resolved_at', open ? 'is' : 'is not', null);
    const rows = await Promise.all((await reviews.execute()).map((review) => withHeldSummary(scope, review)));
    return pageOf(rows, limit, (review) => review.id, await presenter(scope, outletId));
  }),

  route(resolveReview, ({ scope, caller, params: { id }, body: { action, note }, nowMs }) =>
    withOrderBook(scope, caller.outletId, nowMs, async (book) => {
      const review = await scope
        .select('reviews')
        .selectAll()
        .where('outlet_id', '=', caller.outletId)
        .where('id', '=', id)
        .executeTakeFirst();
      if (!review) throw notFound('That review item');
      if (review.resolved_at !== null) throw clash('id', 'already_resolved', 'Somebody has already dealt with this');
      const { message } = await withHeldSummary(scope, review);
      if (review.outcome === 'held') await releaseHeld(book, review.device_id, action, nowMs);

      const verdict = `${action === 'accept' ? 'Accepted' : 'Dismissed'} by ${caller.name}`;
      const resolved = {
        message,
        resolved_at: instantOf(nowMs),
        resolved_by: caller.staffId,
        resolution: note ? `${verdict}: ${note}` : verdict,
      };
      await scope
        .update('reviews')
        .set(resolved)
        .where('outlet_id', '=', caller.outletId)
        .where('id', '=', id)
        .execute();
      return (await presenter(scope, caller.outletId))({ ...review, ...resolved });
    }),
  ),
];
