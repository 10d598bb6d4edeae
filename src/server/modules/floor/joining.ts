import { FLOOR_LIMITS } from '../../../domain/floor/place.ts';
import { clash, limitReached, notFound } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import { seating } from '../orders/queries.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { standingJoins } from '../tables/joins.ts';
import { tablesOf } from '../tables/tables.ts';

const inWords = new Intl.ListFormat('en-GB');

export async function join(
  outlet: OutletTx,
  tableIds: readonly string[],
): Promise<{ id: string; table_ids: string[] }> {
  const { scope, id: outletId } = outlet;
  const [tables, seated] = await Promise.all([tablesOf(scope, outletId), seating(scope, outletId)]);
  const joins = standingJoins(tables, seated);
  // Each is a party as things stand: a table alone, or a join.
  const parties = new Map<string, string[]>();
  for (const tableId of tableIds) {
    const table = tables.find(({ id }) => id === tableId);
    if (!table) throw notFound('That table', 'table_ids');
    const ids = joins.get(table.join_id ?? '')?.tableIds ?? [tableId];
    parties.set(ids.join(), ids);
  }
  const ids = [...parties.values()].flat();
  const members = tables.filter(({ id }) => ids.includes(id));
  const hasOrder = (tableId: string): boolean => seated.some(({ table_id }) => table_id === tableId);
  const ordered = members.filter(({ id }) => hasOrder(id));

  if (ids.length > FLOOR_LIMITS.tablesInJoin)
    throw limitReached('table_ids', FLOOR_LIMITS.tablesInJoin, 'tables in a join');
  if (new Set(members.map(({ area }) => area)).size > 1) {
    throw clash('table_ids', 'different_areas', 'Tables in different areas cannot be joined');
  }
  if ([...parties.values()].filter((party) => party.some(hasOrder)).length > 1) {
    const names = inWords.format(ordered.map(({ name }) => name));
    const message = `Tables ${names} each have an unpaid order, and bills cannot be merged. Settle or move one first`;
    throw clash('table_ids', 'several_orders', message);
  }

  const id = newId();
  await scope
    .update('dining_tables')
    // Once there is an order, nothing else would clear a hand-set status, and it would outlast the bill.
    .set(ordered.length > 0 ? { join_id: id, join_used: 1, status: 'available' } : { join_id: id, join_used: 0 })
    .where('outlet_id', '=', outletId)
    .where('id', 'in', ids)
    .execute();
  outlet.changed('tables');
  return { id, table_ids: members.map((table) => table.id) };
}

export async function part(outlet: OutletTx, joinId: string): Promise<void> {
  const parted = await outlet.scope
    .update('dining_tables')
    .set({ join_id: null, join_used: 0 })
    .where('outlet_id', '=', outlet.id)
    .where('join_id', '=', joinId)
    .returning('id')
    .execute();
  if (parted.length === 0) throw notFound('That join');
  outlet.changed('tables');
}
