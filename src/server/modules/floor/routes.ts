import { unitsOf } from '../../../domain/floor/units.ts';
import {
  assignSection,
  getFloor,
  getFloorRevision,
  getPlan,
  getSections,
  joinTables,
  partTables,
  savePlan,
} from '../../../protocol/routes/floor.ts';
import { unitView } from '../../../protocol/routes/floor-view.ts';
import { instantOf } from '../../platform/clock.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { withinPlan } from '../billing/plan-limits.ts';
import { openOrders } from '../orders/queries.ts';
import { withOutlet } from '../outlets/with-outlet.ts';
import { everyoneEver } from '../staff/staff.ts';
import { tablesOf } from '../tables/tables.ts';
import { floorDocuments } from './documents.ts';
import { join, part } from './joining.ts';
import { planOf, replacePlan } from './plan.ts';
import { revisionOf } from './revision.ts';
import { giveSection, sectionsOf } from './sections.ts';

export const floorRoutes: Route[] = [
  route(getFloor, async ({ scope, caller: { outletId }, nowMs }) => {
    // Read first, so that a change in between is fetched twice rather than never.
    const { revision } = await revisionOf(scope, outletId);
    const [tables, stored, staff] = await Promise.all([
      floorDocuments(scope, outletId, nowMs),
      openOrders(scope, outletId),
      everyoneEver(scope),
    ]);
    const names = new Map(staff.map(({ id, name }) => [id, name]));
    const orders = stored.map(({ order }) => order);
    return {
      revision,
      as_of: instantOf(nowMs),
      units: unitsOf(tables, orders).map((unit) => unitView(unit, names, nowMs)),
    };
  }),

  route(getFloorRevision, ({ scope, caller }) => revisionOf(scope, caller.outletId)),

  route(getPlan, async ({ scope, caller }) => planOf(await tablesOf(scope, caller.outletId))),

  route(savePlan, (call) =>
    withinPlan(call, () => withOutlet(call.scope, call.caller.outletId, (outlet) => replacePlan(outlet, call.body))),
  ),

  route(joinTables, ({ scope, caller, body }) =>
    withOutlet(scope, caller.outletId, (outlet) => join(outlet, body.table_ids)),
  ),

  route(partTables, async ({ scope, caller, params: { id } }) => {
    await withOutlet(scope, caller.outletId, (outlet) => part(outlet, id));
    return { id, deleted: true as const };
  }),

  route(getSections, ({ scope, caller }) => sectionsOf(scope, caller.outletId)),

  route(assignSection, async ({ scope, caller, body }) => {
    await withOutlet(scope, caller.outletId, (outlet) => giveSection(outlet, body.name, body.waiter_id));
    return sectionsOf(scope, caller.outletId);
  }),
];
