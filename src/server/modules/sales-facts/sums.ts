import { type SelectQueryBuilder, sql } from 'kysely';
import { cellsOf, type Facet } from '../../../domain/insight/cells.ts';
import type { CellPlace } from '../../../domain/insight/dimensions.ts';
import type { Figures } from '../../../domain/insight/figures.ts';
import type { Stretch } from '../../../domain/insight/periods.ts';
import type { SalesFilter } from '../../../domain/insight/sales.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import type { TenantTables } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { SUMMED_FIGURES } from './store.ts';
import { type Sources, unsummedEntries } from './unsummed.ts';

const PLACE_COLUMNS = { outletId: 'outlet_id', period: 'period', channel: 'channel' } as const;

const IS_IMPORTED = sql<number>`case when source = '' then 0 else 1 end`;

/** Of its place, only the key and the field that was asked for are filled in. */
export interface Part extends CellPlace {
  currency: Currency;
  isImported: boolean;
  figures: Figures;
}

/** There must be a source to show. */
export function sumsWithin(
  scope: Scope,
  sources: Sources,
  filter: SalesFilter,
  facet: Facet,
  { span, from, to }: Stretch,
): SelectQueryBuilder<TenantTables, 'sales_sums', object> {
  const ofFacet = scope
    .select('sales_sums')
    .where('facet', '=', facet)
    .where('span', '=', span)
    .where('period', '>=', from)
    .where('period', '<=', to);
  const sums = filter.channel ? ofFacet.where('channel', '=', filter.channel) : ofFacet;
  if (scope.dialect === 'sqlite')
    return sums.where('outlet_id', 'in', filter.outletIds).where('source', 'in', sources.shown);

  // Given `in`, PostgreSQL expects one row and reads all the outlet's sums. `offset 0` makes it seek each pair instead.
  const ofPair = sums.selectAll().where(sql<boolean>`outlet_id = outlets.id and source = sources.id`);
  const found = sql`(
    select sums.* from unnest(${filter.outletIds}::text[]) outlets (id), unnest(${sources.shown}::text[]) sources (id),
    lateral (select * from ${ofPair} pair offset 0) sums
  )`;
  return scope.shared.selectFrom(found.as('sales_sums')) as unknown as typeof sums;
}

export async function summedParts(
  scope: Scope,
  sources: Sources,
  filter: SalesFilter,
  { facet, reads }: { facet: Facet; reads?: keyof typeof PLACE_COLUMNS },
  stretches: readonly Stretch[],
): Promise<Part[]> {
  if (sources.shown.length === 0) return [];
  const column = reads ? PLACE_COLUMNS[reads] : 'currency';
  const found = await Promise.all(
    stretches.map((stretch) =>
      sumsWithin(scope, sources, filter, facet, stretch)
        .select(['key', 'currency', `${column} as place`, IS_IMPORTED.as('imported')])
        .select(SUMMED_FIGURES)
        .groupBy([...new Set(['key', 'currency', column] as const), IS_IMPORTED])
        .execute(),
    ),
  );
  return found.flat().map(({ key, currency, place, imported, ...figures }) => ({
    ...{ outletId: '', period: '', channel: 'staff' as const, key },
    ...(reads && { [reads]: place }),
    ...{ currency, isImported: imported === 1, figures },
  }));
}

export async function* unsummedParts(
  scope: Scope,
  sources: Sources,
  filter: SalesFilter,
  facet: Facet,
): AsyncGenerator<Part> {
  for await (const entry of unsummedEntries(scope, sources, filter)) {
    for (const cell of cellsOf(entry)) if (cell.facet === facet) yield { ...cell, isImported: false };
  }
}
