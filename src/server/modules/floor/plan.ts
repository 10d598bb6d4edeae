import type { z } from 'zod';
import { arranged } from '../../../domain/floor/arrange.ts';
import { groupBy } from '../../../domain/floor/group-by.ts';
import { withinFloor } from '../../../domain/floor/place.ts';
import type { Plan, savePlan } from '../../../protocol/routes/floor.ts';
import { badInput, clash, notFound } from '../../platform/http/refusal.ts';
import { sha256 } from '../../platform/ids.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { heldTables } from '../tables/joins.ts';
import {
  inUse,
  newTable,
  numbered,
  removeTables,
  saveTables,
  type TableRow,
  tableDocument,
  tablesOf,
} from '../tables/tables.ts';
import { forgetEmptySections } from './sections.ts';

type NewPlan = z.output<typeof savePlan.body>;

/** The version is a digest of what the editor can change: any route's edit moves it, and guests coming and going do not. */
export function planOf(rows: readonly TableRow[]): Plan {
  const tables = arranged(rows.map((row) => ({ ...tableDocument(row), section: row.section }))).map(
    ({ id, name, area, capacity, section, place }) => ({ id, name, area, capacity, section, place }),
  );
  const version = sha256(...tables.map((table) => JSON.stringify(table)).sort()).slice(0, 32);
  return { version, tables };
}

function numberOf(name: string): number | string {
  return /^(0|[1-9]\d{0,4})$/.test(name) ? Number(name) : name;
}

/** A join outlasts its area's being renamed, but not its tables' ending up in two. */
function withoutSplitJoins(rows: readonly TableRow[]): TableRow[] {
  const joins = groupBy(rows, ({ join_id }) => join_id);
  const isSplit = ({ join_id, area }: TableRow): boolean =>
    join_id !== null && (joins.get(join_id) ?? []).some((other) => other.area !== area);
  return rows.map((row) => (isSplit(row) ? { ...row, join_id: null } : row));
}

export async function replacePlan(outlet: OutletTx, { version, tables }: NewPlan): Promise<Plan> {
  const { scope, id: outletId } = outlet;
  const before = await tablesOf(scope, outletId);
  if (planOf(before).version !== version) {
    throw clash('version', 'plan_changed', 'Somebody else has changed the plan since you opened it. Nothing was saved');
  }

  const leftOut = new Map(before.map((row) => [row.id, row]));
  const rows = tables.map(({ id, name, area, capacity, section, place }, index): TableRow => {
    const old = id === undefined ? newTable(outletId, numberOf(name), capacity) : leftOut.get(id);
    if (!old && before.some((row) => row.id === id)) throw badInput(`tables.${index}.id`, 'A table is listed twice');
    if (!old) throw notFound('That table', `tables.${index}.id`);
    leftOut.delete(old.id);
    const named = name !== old.name && numbered(numberOf(name));
    return { ...old, ...named, area, capacity, section, place: JSON.stringify(withinFloor(place)) };
  });

  for (const { table_id } of leftOut.size > 0 ? await heldTables(scope, outletId) : []) {
    const held = leftOut.get(table_id ?? '');
    if (held) throw inUse(held.name, 'tables');
  }
  await removeTables(outlet, [...leftOut.keys()]);
  await saveTables(outlet, withoutSplitJoins(rows));
  await forgetEmptySections(outlet);
  return planOf(await tablesOf(scope, outletId));
}
