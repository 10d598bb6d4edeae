import { groupBy } from '../../../domain/floor/group-by.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { type Seating, seating } from '../orders/queries.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';

export interface Join {
  tableIds: string[];
  orderIds: string[];
}

/**
 * The joins that stand, by id. Settling a bill writes nothing to its tables: a join that has been used and has no
 * unpaid order left is over, and its rows are cleared when one of its tables is next taken.
 */
export function standingJoins(tables: readonly Rows['dining_tables'][], seated: Seating): Map<string, Join> {
  const ordersAt = groupBy(seated, ({ table_id }) => table_id);
  const joins = new Map<string, Join>();
  for (const [id, members] of groupBy(tables, ({ join_id }) => join_id)) {
    if (id === null || members.length < 2) continue;
    const orderIds = members.flatMap((table) => ordersAt.get(table.id) ?? []).map((order) => order.id);
    const isOver = orderIds.length === 0 && members.some(({ join_used }) => join_used);
    if (!isOver) joins.set(id, { tableIds: members.map((table) => table.id), orderIds });
  }
  return joins;
}

/** Like `seating`, but an order on joined tables holds each of them. */
export async function heldTables(scope: Scope, outletId: string): Promise<Seating> {
  const [joined, seated] = await Promise.all([
    scope
      .select('dining_tables')
      .selectAll()
      .where('outlet_id', '=', outletId)
      .where('join_id', 'is not', null)
      .execute(),
    seating(scope, outletId),
  ]);
  const joins = [...standingJoins(joined, seated).values()];
  return seated.flatMap((order) => {
    const tableIds = joins.find(({ orderIds }) => orderIds.includes(order.id))?.tableIds;
    return tableIds?.map((table_id) => ({ id: order.id, table_id })) ?? order;
  });
}

/** An order is about to be saved on one of a join's tables: it is that party's, or else the next one's. */
export async function seatJoin({ scope, id: outletId }: OutletTx, joinId: string): Promise<void> {
  const [members, seated] = await Promise.all([
    scope.select('dining_tables').selectAll().where('outlet_id', '=', outletId).where('join_id', '=', joinId).execute(),
    seating(scope, outletId),
  ]);
  const stands = standingJoins(members, seated).has(joinId);
  await scope
    .update('dining_tables')
    .set(stands ? { join_used: 1, status: 'available' } : { join_used: 0, join_id: null })
    .where('outlet_id', '=', outletId)
    .where('join_id', '=', joinId)
    .execute();
}
