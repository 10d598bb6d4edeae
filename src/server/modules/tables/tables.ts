import { MAX_TABLES, type Table } from '../../../domain/outlet/table.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { inBatches, replacing, type Scope } from '../../platform/database/scope.ts';
import { clash, limitReached, notFound, type Refusal } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { seatJoin } from './joins.ts';

export type TableRow = Rows['dining_tables'];

const naturally = new Intl.Collator('en', { numeric: true });

export async function tablesOf(scope: Scope, outletId: string): Promise<TableRow[]> {
  const rows = await scope.select('dining_tables').selectAll().where('outlet_id', '=', outletId).execute();
  return rows.sort((a, b) => naturally.compare(a.name, b.name));
}

export function tableDocument({ id, name, area, capacity, status, place }: TableRow): Table {
  return { id, name, area, capacity, status, ...(place !== null && { place: JSON.parse(place) }) };
}

export async function findTable(scope: Scope, outletId: string, id: string, field = 'id'): Promise<TableRow> {
  const query = scope.select('dining_tables').selectAll().where('outlet_id', '=', outletId).where('id', '=', id);
  const table = await query.executeTakeFirst();
  if (!table) throw notFound('That table', field);
  return table;
}

export function inUse(number: number | string, field: string): Refusal {
  return clash(field, 'table_in_use', `Table ${number} has an unpaid order. Settle, move or cancel it first`);
}

/** A table's number goes back as it came: 7 as a number, "7" and "Patio 2" as text. */
export function numbered(number: number | string): Pick<TableRow, 'name' | 'is_numeric'> {
  return { name: String(number), is_numeric: typeof number === 'number' ? 1 : 0 };
}

export function newTable(outletId: string, number: number | string, capacity: number, area = ''): TableRow {
  const unplaced = { place: null, section: '', join_id: null, join_used: 0 } as const;
  return { outlet_id: outletId, id: newId(), ...numbered(number), area, capacity, status: 'available', ...unplaced };
}

export async function tablesForAreas(
  outlet: OutletTx,
  areas: readonly { area: string; count: number; capacity: number }[],
): Promise<TableRow[]> {
  const existing = await tablesOf(outlet.scope, outlet.id);
  let last = Math.max(0, ...existing.map(({ name }) => (/^\d{1,5}$/.test(name) ? Number(name) : 0)));
  return areas.flatMap(({ area, count, capacity }) =>
    Array.from({ length: count }, () => newTable(outlet.id, ++last, capacity, area)),
  );
}

export async function saveTables(outlet: OutletTx, tables: TableRow[]): Promise<void> {
  const { scope } = outlet;
  const saved = new Set(tables.map(({ id }) => id));
  const others = (await tablesOf(scope, outlet.id)).filter(({ id }) => !saved.has(id));
  if (others.length + tables.length > MAX_TABLES) throw limitReached('number', MAX_TABLES, 'tables in an outlet');
  const names = new Set(others.map(({ name }) => name.toLowerCase()));
  for (const { name } of tables) {
    if (names.has(name.toLowerCase())) throw clash('number', 'table_exists', `There is already a table ${name}`);
    names.add(name.toLowerCase());
  }

  await inBatches(tables, (rows) =>
    scope
      .insert('dining_tables', rows)
      .onConflict((existing) =>
        existing
          .columns(['tenant_id', 'outlet_id', 'id'])
          .doUpdateSet(replacing('name', 'is_numeric', 'area', 'capacity', 'status', 'place', 'section', 'join_id')),
      ),
  );
  outlet.changed('tables');
}

export async function removeTables(outlet: OutletTx, tableIds: readonly string[]): Promise<void> {
  await inBatches(tableIds, (ids) =>
    outlet.scope.delete('dining_tables').where('outlet_id', '=', outlet.id).where('id', 'in', ids),
  );
  outlet.changed('tables');
}

/** A place means nothing in another area, and tables in two areas cannot stay joined. */
export function inArea(table: TableRow, area: string): TableRow {
  return area === table.area ? table : { ...table, area, place: null, join_id: null };
}

/**
 * Guests who sit down use up a reservation or a hand-set status, so the table is free again once they have paid. The
 * same statement finds the joined ones, so that a sale at any other table costs nothing more.
 */
export async function clearStatus(outlet: OutletTx, tableIds: readonly string[]): Promise<void> {
  const cleared = await inBatches(tableIds, (ids) =>
    outlet.scope
      .update('dining_tables')
      .set({ status: 'available' })
      .where('outlet_id', '=', outlet.id)
      .where('id', 'in', ids)
      .where((is) => is('status', '!=', 'available').or('join_id', 'is not', null))
      .returning('join_id'),
  );
  if (cleared.length === 0) return;
  for (const joinId of new Set(cleared.flatMap(({ join_id }) => join_id ?? []))) await seatJoin(outlet, joinId);
  outlet.changed('tables');
}
