import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { cellsOf, type Facet, monthStart } from '../../../domain/insight/cells.ts';
import { DIMENSION_RULES } from '../../../domain/insight/dimensions.ts';
import type { Entry, EntryPlace } from '../../../domain/insight/entry.ts';
import { sumFigures } from '../../../domain/insight/figures.ts';
import type { Stretch } from '../../../domain/insight/periods.ts';
import type { EntryBehind, FigureAsked, SalesFilter } from '../../../domain/insight/sales.ts';
import type { Page } from '../../../protocol/endpoint.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { type Paging, pageOf } from '../../platform/http/paging.ts';
import { badInput } from '../../platform/http/refusal.ts';
import { entryIn } from './store.ts';
import { sumsWithin } from './sums.ts';
import { type Sources, sourcesFor, unsummedEntries } from './unsummed.ts';

/** So that no one answer from the database is large. */
const ROWS_AT_A_TIME = 100;
const EXPORT_PAGE = 1_000;

/** The entries of one source at one outlet on one date, which are stored side by side. */
type Shelf = Omit<EntryPlace, 'sequence'>;

interface Search {
  figure: FigureAsked;
  filter: SalesFilter;
  sources: Sources;
  after: EntryPlace | null;
  wanted: number;
}

export function placeId({ businessDate, outletId, source, sequence }: EntryPlace): string {
  return [businessDate, outletId, source, sequence].join('~');
}

function placeIn(cursor: string): EntryPlace {
  const [, businessDate, outletId = '', source = '', sequence] =
    /^(\d{4}-\d\d-\d\d)~([^~]+)~(.*)~(\d{1,15})$/.exec(cursor) ?? [];
  if (!businessDate) throw badInput('cursor', 'That cursor did not come from this list');
  return { businessDate, outletId, source, sequence: Number(sequence) };
}

function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

function compareShelves(a: Shelf, b: Shelf): number {
  return (
    compareText(b.businessDate, a.businessDate) ||
    compareText(a.outletId, b.outletId) ||
    compareText(a.source, b.source)
  );
}

function comparePlaces(a: EntryPlace, b: EntryPlace): number {
  return compareShelves(a, b) || b.sequence - a.sequence;
}

function holding({ dialect }: Scope, column: 'key' | 'details', text = ''): RawBuilder<SqlBool> {
  if (text === '') return sql`1 = 1`;
  return sql`${sql.raw(dialect === 'sqlite' ? 'instr' : 'strpos')}(${sql.ref(column)}, ${text}) > 0`;
}

/** Nothing, if it has no part in the figure. */
function partIn({ dimension, key }: FigureAsked, entry: Entry): EntryBehind[] {
  const { facet, keyOf } = DIMENSION_RULES[dimension];
  const cells = cellsOf(entry).filter((cell) => cell.facet === facet && (key === undefined || keyOf(cell) === key));
  return cells.length > 0 ? [{ ...entry, figures: sumFigures(cells.map((cell) => cell.figures)) }] : [];
}

/** The sums say where to look, so that a rare dish is not sought among every bill of a year. */
async function* shelvesFor(
  scope: Scope,
  { figure: { dimension, key }, filter, sources }: Search,
): AsyncGenerator<Shelf> {
  if (sources.shown.length === 0) return;
  const { facet, keyOf, clues } = DIMENSION_RULES[dimension];
  const inKey = key === undefined ? '' : clues?.(key).inKey;
  const isSettledByPlace = key !== undefined && facet === 'all';
  const within = (of: Facet, stretch: Stretch): ReturnType<typeof sumsWithin> =>
    sumsWithin(scope, sources, filter, of, stretch).where('currency', '=', filter.currency);
  const broadly = facet === 'method' ? facet : 'all';
  const months = await within(broadly, { span: 'month', from: monthStart(filter.from), to: filter.to })
    .select('period')
    .distinct()
    .orderBy('period', 'desc')
    .execute();

  for (const { period: first } of months) {
    const from = first === monthStart(filter.from) ? filter.from : first;
    const to = first === monthStart(filter.to) ? filter.to : `${first.slice(0, 8)}31`;
    const rows = await within(inKey ? facet : broadly, { span: 'day', from, to })
      .select(['period', 'outlet_id as outletId', 'source', 'channel'])
      .distinct()
      .where(holding(scope, 'key', inKey))
      .execute();
    const shelves = rows
      .filter((row) => !isSettledByPlace || keyOf({ ...row, key: '' }) === key)
      .map(({ period, outletId, source }): [string, Shelf] => [
        `${period} ${outletId} ${source}`,
        { businessDate: period, outletId, source },
      ]);
    yield* [...new Map(shelves).values()].sort(compareShelves);
  }
}

async function fromShelves(scope: Scope, search: Search): Promise<EntryBehind[]> {
  const { figure, filter, after, wanted } = search;
  const inDetails = figure.key === undefined ? '' : DIMENSION_RULES[figure.dimension].clues?.(figure.key).inDetails;
  const channel = (figure.dimension === 'channel' && figure.key) || filter.channel;
  const found: EntryBehind[] = [];
  for await (const shelf of shelvesFor(scope, search)) {
    const against = after ? compareShelves(shelf, after) : 1;
    if (against < 0) continue;
    let below: number | undefined = after && against === 0 ? after.sequence : Number.MAX_SAFE_INTEGER;
    while (below !== undefined) {
      if (found.length >= wanted) return found;
      const entries = scope
        .select('sales_entries')
        .selectAll()
        .where('outlet_id', '=', shelf.outletId)
        .where('source', '=', shelf.source)
        .where('business_date', '=', shelf.businessDate)
        .where('sequence', '<', below)
        .where('currency', '=', filter.currency)
        .where(channel ? sql<SqlBool>`channel = ${channel}` : sql<SqlBool>`1 = 1`)
        .where(holding(scope, 'details', inDetails));
      const rows: Rows['sales_entries'][] = await entries.orderBy('sequence', 'desc').limit(ROWS_AT_A_TIME).execute();
      found.push(...rows.flatMap((row) => partIn(figure, entryIn(row))));
      below = rows[ROWS_AT_A_TIME - 1]?.sequence;
    }
  }
  return found;
}

async function fromLedger(scope: Scope, { figure, filter, sources, after, wanted }: Search): Promise<EntryBehind[]> {
  let found: EntryBehind[] = [];
  for await (const entry of unsummedEntries(scope, sources, filter)) {
    if (entry.currency !== filter.currency || (after && comparePlaces(entry, after) <= 0)) continue;
    found.push(...partIn(figure, entry));
    if (found.length > 2 * wanted) found = found.sort(comparePlaces).slice(0, wanted);
  }
  return found;
}

/**
 * The bills, credit notes, payments or imported orders that make up a figure, latest date first. Their `figures` add up
 * to it. The scope is as for `salesBy`.
 */
export async function entriesBehind(
  scope: Scope,
  figure: FigureAsked,
  asked: SalesFilter,
  { limit, cursor }: Paging,
): Promise<Page<EntryBehind>> {
  const after = cursor === undefined ? null : placeIn(cursor);
  const filter = after && after.businessDate < asked.to ? { ...asked, to: after.businessDate } : asked;
  const search = { figure, filter, sources: await sourcesFor(scope, filter), after, wanted: limit + 1 };
  const found = [...(await fromShelves(scope, search)), ...(await fromLedger(scope, search))];
  return pageOf(found.sort(comparePlaces), limit, placeId, (entry) => entry);
}

/**
 * Every entry behind a figure, in constant memory. Each page is a report of its own, so a slow download holds up no
 * other. A sale made meanwhile may be left out, and none comes twice. Call it outside any report.
 */
export async function* eachEntryBehind(
  database: Database,
  tenantId: string,
  figure: FigureAsked,
  filter: SalesFilter,
): AsyncGenerator<EntryBehind> {
  let cursor: string | undefined;
  do {
    const paging = { limit: EXPORT_PAGE, cursor };
    const page = await database.report(tenantId, (scope) => entriesBehind(scope, figure, filter, paging));
    yield* page.items;
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined);
}
