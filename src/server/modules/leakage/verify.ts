import { sql } from 'kysely';
import type { Posted } from '../../../domain/drawer/entries.ts';
import { monthStart } from '../../../domain/insight/cells.ts';
import { incidentsOf } from '../../../domain/leakage/from-ledger.ts';
import { LEAK_KINDS } from '../../../domain/leakage/kinds.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { staffMarks } from './catch-up.ts';

type Amounts = Map<string, number>;

function add(amounts: Amounts, key: string, minor: number): void {
  amounts.set(key, (amounts.get(key) ?? 0) + minor);
}

/** Checks each date's leakage against the ledger. Whose it is may come from an order, so that is not checked. */
export async function auditLeakage(
  scope: Scope,
  outletId: string,
): Promise<{ follow(posted: readonly Posted[]): void; fault(): Promise<string | null> }> {
  const mark = (await staffMarks(scope)).get(outletId) ?? 0;
  const gaps = await scope.select('staff_sum_gaps').select('sequence').where('outlet_id', '=', outletId).execute();
  const skipped = new Set(gaps.map(({ sequence }) => sequence));
  // What the ledger has, less what is stored.
  const left: Amounts = new Map();
  return {
    follow(posted) {
      for (const { record } of posted.filter(({ sequence }) => sequence <= mark && !skipped.has(sequence))) {
        for (const { kind, businessDate, amountMinor } of incidentsOf(record, undefined)) {
          for (const [what, period] of [
            ['evidence', businessDate],
            ['day', businessDate],
            ['month', monthStart(businessDate)],
          ]) {
            add(left, `${what} ${kind}.count ${period}`, 1);
            add(left, `${what} ${kind}.amount ${period}`, Math.abs(amountMinor));
          }
        }
      }
    },
    async fault() {
      const measures = LEAK_KINDS.flatMap((kind) => [`${kind}.count`, `${kind}.amount`]);
      const [sums, evidence] = await Promise.all([
        scope
          .select('staff_sums')
          .select(['span', 'period', 'measure', ({ fn }) => fn.sum<number>('value').as('value')])
          .where('outlet_id', '=', outletId)
          .where('measure', 'in', measures)
          .groupBy(['span', 'period', 'measure'])
          .execute(),
        scope
          .select('staff_incidents')
          .select([
            'kind',
            'business_date',
            sql<number>`count(*)`.as('count'),
            sql<number>`sum(abs(amount_minor))`.as('amount'),
          ])
          .where('outlet_id', '=', outletId)
          .groupBy(['kind', 'business_date'])
          .execute(),
      ]);
      for (const { span, period, measure, value } of sums) add(left, `${span} ${measure} ${period}`, -value);
      for (const { kind, business_date: date, count, amount } of evidence) {
        add(left, `evidence ${kind}.count ${date}`, -count);
        add(left, `evidence ${kind}.amount ${date}`, -amount);
      }
      const [altered] = [...left].find(([, minor]) => minor !== 0) ?? [];
      return altered ? `the leakage figure "${altered}" was altered` : null;
    },
  };
}
