import { sql } from 'kysely';
import type { CountStatus } from '../../../domain/counts/count.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import type { Page } from '../../../protocol/endpoint.ts';
import type { ListedCount } from '../../../protocol/routes/counts.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import { type Paging, pageOf } from '../../platform/http/paging.ts';
import { countView, namesOfStaff } from './store.ts';

export async function pageOfCounts(
  scope: Scope,
  outletId: string,
  { status, limit, cursor }: Paging & { status?: CountStatus | undefined },
): Promise<Page<ListedCount>> {
  let query = scope.select('stock_counts').selectAll().where('outlet_id', '=', outletId);
  if (status) query = query.where('status', '=', status);
  if (cursor) query = query.where('id', '<', cursor);
  const counts = await query
    .orderBy('id', 'desc')
    .limit(limit + 1)
    .execute();
  const ids = counts.map(({ id }) => id);
  const [nameOf, sizes, values] = await Promise.all([
    namesOfStaff(scope),
    inBatches(ids, (batch) =>
      scope
        .select('stock_count_lines')
        .select(['count_id', sql<number>`count(quantity)`.as('size')])
        .where('count_id', 'in', batch)
        .groupBy('count_id'),
    ),
    inBatches(ids, (batch) =>
      scope
        .select('stock_movements')
        .select(['source_id', sql<number>`sum(value_minor)`.as('valueMinor')])
        .where('outlet_id', '=', outletId)
        .where('source_id', 'in', batch)
        .groupBy('source_id'),
    ),
  ]);
  return pageOf(
    counts,
    limit,
    ({ id }) => id,
    (count) => {
      const posted = values.find(({ source_id }) => source_id === count.id);
      return {
        ...countView(count, nameOf),
        lines_counted: sizes.find(({ count_id }) => count_id === count.id)?.size ?? 0,
        difference_value: posted ? toMajor(posted.valueMinor) : null,
      };
    },
  );
}
