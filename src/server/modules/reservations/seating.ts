import { FLOOR_LIMITS } from '../../../domain/floor/place.ts';
import type { Reservation } from '../../../domain/reservation/reservation.ts';
import { join, part } from '../floor/joining.ts';
import { seating } from '../orders/queries.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { heldTables, standingJoins } from '../tables/joins.ts';
import { findTable, saveTables, tablesOf } from '../tables/tables.ts';
import { seatedAt } from './queries.ts';
import { saveReservation } from './store.ts';

/** For a party that went unmarked, so at no time that is known. */
export function finish(outlet: OutletTx, party: Reservation): Promise<void> {
  return saveChange(outlet, party, { ...party, status: 'completed' });
}

async function occupy(outlet: OutletTx, tableId: string): Promise<void> {
  // Two parties cannot sit at one table, so the last has left even if nobody marked it.
  for (const last of await seatedAt(outlet.scope, outlet.id, tableId)) await finish(outlet, last);
  // An unpaid order shows the table as occupied already, and a status stored now would outlast its bill.
  if ((await heldTables(outlet.scope, outlet.id)).some(({ table_id }) => table_id === tableId)) return;
  await saveTables(outlet, [{ ...(await findTable(outlet.scope, outlet.id, tableId)), status: 'occupied' }]);
}

async function vacate(outlet: OutletTx, tableId: string): Promise<void> {
  const table = await findTable(outlet.scope, outlet.id, tableId);
  if (table.status === 'occupied') await saveTables(outlet, [{ ...table, status: 'available' }]);
}

/** A join with an order on it parts by itself, when that is paid. */
async function partTables(outlet: OutletTx, tableIds: readonly string[]): Promise<void> {
  if (tableIds.length < 2) return;
  const [tables, seated] = await Promise.all([tablesOf(outlet.scope, outlet.id), seating(outlet.scope, outlet.id)]);
  for (const [id, its] of standingJoins(tables, seated)) {
    if (its.orderIds.length === 0 && its.tableIds.every((one) => tableIds.includes(one))) await part(outlet, id);
  }
}

/**
 * A party's order goes on one table, and unless they are joined its bill would free only that one. An order or a join
 * that is there already may be somebody else's, so then it is left to the host.
 */
async function joinTables(outlet: OutletTx, tableIds: readonly string[]): Promise<void> {
  if (tableIds.length < 2 || tableIds.length > FLOOR_LIMITS.tablesInJoin) return;
  const [tables, seated] = await Promise.all([tablesOf(outlet.scope, outlet.id), seating(outlet.scope, outlet.id)]);
  const joins = standingJoins(tables, seated);
  const its = tables.filter(({ id }) => tableIds.includes(id));
  const isTaken = its.some(
    ({ id, join_id }) => joins.has(join_id ?? '') || seated.some(({ table_id }) => table_id === id),
  );
  if (!isTaken && new Set(its.map(({ area }) => area)).size === 1) await join(outlet, tableIds);
}

/** Saves a change, and shows the tills where a party has sat down or got up. */
export async function saveChange(outlet: OutletTx, before: Reservation, after: Reservation): Promise<void> {
  const satAt = ({ status, tableIds }: Reservation): string[] => (status === 'seated' ? tableIds : []);
  const left = satAt(before).filter((id) => !satAt(after).includes(id));
  const taken = satAt(after).filter((id) => !satAt(before).includes(id));
  const hasMoved = left.length + taken.length > 0;
  if (hasMoved) await partTables(outlet, satAt(before));
  for (const id of left) await vacate(outlet, id);
  for (const id of taken) await occupy(outlet, id);
  if (hasMoved) await joinTables(outlet, satAt(after));
  await saveReservation(outlet, after);
}
