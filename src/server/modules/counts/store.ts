import type { CountView } from '../../../protocol/routes/counts.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { clash, notFound } from '../../platform/http/refusal.ts';
import { staffNames } from '../drawer/shift-view.ts';

export type Count = Rows['stock_counts'];
export type Line = Rows['stock_count_lines'];
export type CountedRow = Line & { quantity: number };
export type NameOf = (staffId: string) => string;

/** Who acts, and when. */
export interface Act {
  staffId: string;
  nowMs: number;
}

export async function findCount(scope: Scope, outletId: string, id: string, field = 'id'): Promise<Count> {
  const count = await scope
    .select('stock_counts')
    .selectAll()
    .where('outlet_id', '=', outletId)
    .where('id', '=', id)
    .executeTakeFirst();
  if (!count) throw notFound('That count', field);
  return count;
}

export async function findOpenCount(scope: Scope, outletId: string, id: string): Promise<Count> {
  const count = await findCount(scope, outletId, id);
  if (count.status !== 'open') throw clash('id', 'count_closed', `This count has already been ${count.status}`);
  return count;
}

export async function changeCount(scope: Scope, count: Count, change: Partial<Count>): Promise<Count> {
  await scope.update('stock_counts').set(change).where('id', '=', count.id).execute();
  return { ...count, ...change };
}

export async function countedLines(scope: Scope, countId: string): Promise<CountedRow[]> {
  const lines = await scope.select('stock_count_lines').selectAll().where('count_id', '=', countId).execute();
  return lines.flatMap(({ quantity, ...line }) => (quantity === null ? [] : { ...line, quantity }));
}

/** For the ingredients' guards: a figure in grams must not become one in pieces before it is approved. */
export async function openCountWith(scope: Scope, ingredientId: string): Promise<string | null> {
  const line = await scope
    .select('stock_count_lines')
    .select('count_id')
    .where('count_id', 'in', scope.select('stock_counts').select('id').where('status', '=', 'open'))
    .where('ingredient_id', '=', ingredientId)
    .where('quantity', 'is not', null)
    .limit(1)
    .executeTakeFirst();
  return line ? 'a count that is still open' : null;
}

export async function namesOfStaff(scope: Scope): Promise<NameOf> {
  const named = await staffNames(scope);
  return (id) => named(id).staff_name;
}

export function countView(count: Count, nameOf: NameOf): CountView {
  const { id, name, place_id, category, status, revision, started_at, closed_at } = count;
  return {
    ...{ id, name, place_id, category, status, revision, started_at, closed_at },
    blind: count.blind === 1,
    started_by: nameOf(count.started_by),
    closed_by: count.closed_by === null ? null : nameOf(count.closed_by),
  };
}
