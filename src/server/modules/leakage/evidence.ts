import { type SqlBool, sql } from 'kysely';
import type { Filed } from '../../../domain/leakage/incident.ts';
import type { LeakKind } from '../../../domain/leakage/kinds.ts';
import type { Page } from '../../../protocol/endpoint.ts';
import { date as realDate } from '../../../protocol/fields.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { type Paging, pageOf } from '../../platform/http/paging.ts';
import { badInput } from '../../platform/http/refusal.ts';
import { loadDrawers, shiftsAround } from '../drawer/stored.ts';
import { incidentIn } from './store.ts';
import { type StaffFilter, unsummedReadings } from './sums.ts';

export interface EvidenceFilter extends StaffFilter {
  kind: LeakKind;
  staffId?: string | undefined;
}

type Place = [businessDate: string, atMs: number, id: string];

const placeOf = ({ businessDate, at, id }: Filed): Place => [businessDate, Date.parse(at), id];

function placeIn(cursor: string): Place {
  const [, date = '', atMs, id = ''] = /^(\d{4}-\d\d-\d\d)~(-?\d{1,15})~([ -~]+)$/.exec(cursor) ?? [];
  if (!realDate.safeParse(date).success) throw badInput('cursor', 'That cursor did not come from this list');
  return [date, Number(atMs), id];
}

function latestFirst(a: Place, b: Place): number {
  const part = ([0, 1, 2] as const).find((index) => a[index] !== b[index]);
  return part === undefined ? 0 : a[part] > b[part] ? -1 : 1;
}

/** The incidents behind a figure, latest first. The scope is as for `sumsByPerson`. */
export async function incidentsBehind(
  scope: Scope,
  filter: EvidenceFilter,
  { limit, cursor }: Paging,
): Promise<Page<Filed>> {
  const { kind, staffId, currency, from } = filter;
  const after = cursor === undefined ? null : placeIn(cursor);
  const to = after && after[0] < filter.to ? after[0] : filter.to;
  let found: Filed[] = [];
  function keep(more: readonly Filed[]): void {
    if (more.length === 0) return;
    found = [...found, ...more].sort((a, b) => latestFirst(placeOf(a), placeOf(b))).slice(0, limit + 1);
  }

  for (const outletId of filter.outletIds) {
    const rows = await scope
      .select((kind === 'changed_bill' ? 'lowered_bills' : 'staff_incidents') as 'staff_incidents')
      .selectAll()
      .where('outlet_id', '=', outletId)
      .where('kind', '=', kind)
      .where('business_date', '>=', from)
      .where('business_date', '<=', to)
      .where('currency', '=', currency)
      .where(staffId === undefined ? sql<SqlBool>`1 = 1` : sql<SqlBool>`staff_id = ${staffId}`)
      .where(after ? sql<SqlBool>`(business_date, at_ms, id) < (${sql.join(after)})` : sql<SqlBool>`1 = 1`)
      .orderBy('business_date', 'desc')
      .orderBy('at_ms', 'desc')
      .orderBy('id', 'desc')
      .limit(limit + 1)
      .execute();
    keep(rows.map(incidentIn));
  }
  const isWanted = (one: Filed): boolean =>
    one.kind === kind &&
    one.currency === currency &&
    one.staffId === (staffId ?? one.staffId) &&
    one.businessDate <= to &&
    (!after || latestFirst(placeOf(one), after) > 0);
  if (kind !== 'changed_bill') {
    for await (const { incidents } of unsummedReadings(scope, { ...filter, to })) keep(incidents.filter(isWanted));
  }
  return pageOf(
    found,
    limit,
    (one) => placeOf(one).join('~'),
    (one) => one,
  );
}

/** Looked up when asked, since money taken with no shift open joins the one that is opened later. */
export async function shiftIdOf(scope: Scope, { outletId, act, at, businessDate }: Filed): Promise<string | null> {
  if (!act) return null;
  const [ended, { drawers }] = await Promise.all([
    shiftsAround(scope, outletId, { drawer: act.drawer, at: new Date(at).toISOString(), businessDate }),
    loadDrawers(scope, outletId),
  ]);
  const shifts = ended.concat(drawers.byNumber[act.drawer]?.current ?? []);
  const listing = shifts.find(({ closed, movements }) => [closed, ...movements].some((one) => one?.id === act.id));
  // A shift lists only its latest movements.
  return (listing ?? shifts.find((shift) => shift.businessDate <= businessDate))?.id ?? null;
}
