import type { z } from 'zod';
import {
  createTable,
  createTables,
  deleteTable,
  getTable,
  listTables,
  setTableStatus,
  type TableView,
  updateTable,
} from '../../../protocol/routes/tables.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { sliceOf } from '../../platform/http/paging.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { patched } from '../../platform/patched.ts';
import { withinPlan } from '../billing/plan-limits.ts';
import type { BillingContext } from '../billing/with-billing.ts';
import type { Seating } from '../orders/queries.ts';
import { type OutletTx, withOutlet } from '../outlets/with-outlet.ts';
import { heldTables } from './joins.ts';
import {
  findTable,
  inArea,
  inUse,
  newTable,
  numbered,
  removeTables,
  saveTables,
  type TableRow,
  tablesForAreas,
  tablesOf,
} from './tables.ts';

function view(table: TableRow, seated: Seating = []): TableView {
  const orderIds = seated.filter(({ table_id }) => table_id === table.id).map(({ id }) => id);
  return {
    id: table.id,
    number: table.is_numeric ? Number(table.name) : table.name,
    capacity: table.capacity,
    area: table.area,
    status: orderIds.length > 0 ? 'occupied' : table.status,
    open_order_ids: orderIds,
  };
}

function change(
  scope: Scope,
  outletId: string,
  id: string,
  body: z.output<typeof updateTable.body>,
): Promise<TableView> {
  return withOutlet(scope, outletId, async (outlet) => {
    const [before, seated] = await Promise.all([findTable(scope, outletId, id), heldTables(scope, outletId)]);
    const { number, capacity, area, status } = body;
    const current = view(before, seated);
    const held = current.open_order_ids.length > 0;
    if (held && status && status !== 'occupied') throw inUse(current.number, 'status');
    // Storing "occupied" for a table that an order holds would keep it so after the bill is paid.
    const table = patched(inArea(before, area ?? before.area), {
      ...(number !== undefined && numbered(number)),
      capacity,
      status: held ? undefined : status,
    });
    await saveTables(outlet, [table]);
    return view(table, seated);
  });
}

/** The plan may limit how many tables there are, or charge for each. */
function addOrRemove<Result>(
  call: BillingContext & { caller: Caller },
  work: (outlet: OutletTx) => Promise<Result>,
): Promise<Result> {
  return withinPlan(call, () => withOutlet(call.scope, call.caller.outletId, work));
}

export const tableRoutes: Route[] = [
  route(listTables, async ({ scope, caller: { outletId }, query }) => {
    const [tables, seated] = await Promise.all([tablesOf(scope, outletId), heldTables(scope, outletId)]);
    return sliceOf(
      tables.map((table) => view(table, seated)),
      query,
    );
  }),

  route(getTable, async ({ scope, caller: { outletId }, params }) =>
    view(await findTable(scope, outletId, params.id), await heldTables(scope, outletId)),
  ),

  route(createTable, (call) =>
    addOrRemove(call, async (outlet) => {
      const { number, capacity, area, status } = call.body;
      const table = patched(newTable(outlet.id, number, capacity, area), { status });
      await saveTables(outlet, [table]);
      return view(table);
    }),
  ),

  route(createTables, (call) =>
    addOrRemove(call, async (outlet) => {
      const tables = await tablesForAreas(outlet, call.body.areas);
      await saveTables(outlet, tables);
      return tables.map((table) => view(table));
    }),
  ),

  route(updateTable, ({ scope, caller, params, body }) => change(scope, caller.outletId, params.id, body)),

  route(setTableStatus, ({ scope, caller, params, body }) => change(scope, caller.outletId, params.id, body)),

  route(deleteTable, (call) =>
    addOrRemove(call, async (outlet) => {
      const {
        scope,
        params: { id },
      } = call;
      const table = view(await findTable(scope, outlet.id, id), await heldTables(scope, outlet.id));
      if (table.open_order_ids.length > 0) throw inUse(table.number, 'id');
      await removeTables(outlet, [id]);
      return { id, deleted: true as const };
    }),
  ),
];
