import type { Reservation } from '../../../domain/reservation/reservation.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { heldTables } from '../tables/joins.ts';
import { findTable, saveTables } from '../tables/tables.ts';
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

/** Saves a change, and shows the tills where a party has sat down or got up. */
export async function saveChange(outlet: OutletTx, before: Reservation, after: Reservation): Promise<void> {
  const satAt = ({ status, tableIds }: Reservation): string[] => (status === 'seated' ? tableIds : []);
  for (const id of satAt(before)) if (!satAt(after).includes(id)) await vacate(outlet, id);
  for (const id of satAt(after)) if (!satAt(before).includes(id)) await occupy(outlet, id);
  await saveReservation(outlet, after);
}
