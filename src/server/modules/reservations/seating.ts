import type { Reservation } from '../../../domain/reservation/reservation.ts';
import { seating } from '../orders/queries.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { findTable, saveTables } from '../tables/tables.ts';
import { completeSeatedAt, saveReservation } from './store.ts';

async function occupy(outlet: OutletTx, tableId: string): Promise<void> {
  await completeSeatedAt(outlet, tableId);
  // An unpaid order shows the table as occupied already, and a status stored now would outlast its bill.
  if ((await seating(outlet.scope, outlet.id)).some(({ table_id }) => table_id === tableId)) return;
  await saveTables(outlet, [{ ...(await findTable(outlet.scope, outlet.id, tableId)), status: 'occupied' }]);
}

async function vacate(outlet: OutletTx, tableId: string): Promise<void> {
  const table = await findTable(outlet.scope, outlet.id, tableId);
  if (table.status === 'occupied') await saveTables(outlet, [{ ...table, status: 'available' }]);
}

/** Saves a change, and shows the tills where a party has sat down or got up. */
export async function saveChange(outlet: OutletTx, before: Reservation, after: Reservation): Promise<void> {
  const seatedAt = ({ status, tableIds }: Reservation): string[] => (status === 'seated' ? tableIds : []);
  for (const id of seatedAt(before)) if (!seatedAt(after).includes(id)) await vacate(outlet, id);
  for (const id of seatedAt(after)) if (!seatedAt(before).includes(id)) await occupy(outlet, id);
  await saveReservation(outlet, after);
}
