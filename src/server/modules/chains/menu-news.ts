import { trailOf } from '../../platform/audit/trail.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { withOutlet } from '../outlets/with-outlet.ts';
import { type Event, queueEvents, type Subscriber } from '../webhooks/emit.ts';

const MAX_IDS = 100;

function menuChanged(itemIds: readonly string[], nowMs: number): Event[] {
  const data = (): object => ({
    changed_item_ids: itemIds.slice(0, MAX_IDS),
    removed_item_ids: [],
    truncated: itemIds.length > MAX_IDS,
  });
  return [{ type: 'menu.changed', at: instantOf(nowMs), data }];
}

/** Tells one outlet's tills, delivery apps and webhooks that its overrides changed. */
export function tellOfOverrides(
  scope: Scope,
  outletId: string,
  itemIds: readonly string[],
  nowMs: number,
): Promise<void> {
  return withOutlet(scope, outletId, async (outlet) => {
    outlet.changed('menu');
    await queueEvents(outlet, menuChanged(itemIds, nowMs), nowMs);
  });
}

export async function tellOfMaster(scope: Scope, itemIds: readonly string[], nowMs: number): Promise<void> {
  const webhooks = new Map<string, Subscriber>();
  for (const { id } of await scope.select('outlets').select('id').orderBy('id').execute()) {
    await withOutlet(scope, id, async (outlet) => {
      outlet.changed('menu');
      for (const webhook of outlet.webhooks) webhooks.set(webhook.id, webhook);
    });
  }
  // A call's webhooks come from its audit trail. A job has none.
  if (trailOf(scope)) return;
  await queueEvents({ scope, id: null, webhooks: [...webhooks.values()] }, menuChanged(itemIds, nowMs), nowMs);
}
