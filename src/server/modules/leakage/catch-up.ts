import { monthStart } from '../../../domain/insight/cells.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { inBatches, type Scope } from '../../platform/database/scope.ts';
import type { LedgerSummer } from '../sales-facts/summer.ts';
import { KINDS_READ, type Reading, readRows } from './read-ledger.ts';
import { addIncidents, addStaffSums } from './store.ts';

/** The last ledger record that has been summed at each outlet. */
export async function staffMarks(scope: Scope): Promise<Map<string, number>> {
  const rows = await scope.select('staff_sum_marks').select(['outlet_id', 'sequence']).execute();
  return new Map(rows.map((row) => [row.outlet_id, row.sequence]));
}

function sumRows(outletId: string, readings: readonly Reading[]): Rows['staff_sums'][] {
  const rows = new Map<string, Rows['staff_sums']>();
  for (const { businessDate, currency, staffId, sums } of readings.flatMap(({ additions }) => additions)) {
    for (const span of ['day', 'month'] as const) {
      const period = span === 'day' ? businessDate : monthStart(businessDate);
      for (const [measure, more] of Object.entries(sums)) {
        const key = `${span} ${period} ${currency} ${measure} ${staffId}`;
        const value = (rows.get(key)?.value ?? 0) + more;
        rows.set(key, { outlet_id: outletId, span, period, currency, staff_id: staffId, measure, value });
      }
    }
  }
  return [...rows.values()].filter(({ value }) => value !== 0);
}

export const staffSummer: LedgerSummer<Reading[]> = {
  kinds: KINDS_READ,
  marks: staffMarks,
  read: readRows,

  async write(scope, { outletId, after, upTo }, readings) {
    const claimed = await (after === 0
      ? scope
          .insert('staff_sum_marks', [{ outlet_id: outletId, sequence: upTo }])
          .onConflict((mark) => mark.doNothing())
          .returning('sequence')
      : scope
          .update('staff_sum_marks')
          .set({ sequence: upTo })
          .where('outlet_id', '=', outletId)
          .where('sequence', '=', after)
          .returning('sequence')
    ).executeTakeFirst();
    if (!claimed) return false;
    const settled = readings.filter(({ isProvisional }) => !isProvisional);
    const gaps = readings
      .filter(({ isProvisional }) => isProvisional)
      .map(({ sequence, businessDate }) => ({ outlet_id: outletId, sequence, business_date: businessDate }));
    await Promise.all([
      addIncidents(
        scope,
        settled.flatMap(({ incidents }) => incidents),
      ),
      addStaffSums(scope, sumRows(outletId, settled)),
      inBatches(gaps, (some) => scope.insert('staff_sum_gaps', some)),
    ]);
    return true;
  },
};
