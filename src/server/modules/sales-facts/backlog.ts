import type { OutletTx } from '../outlets/with-outlet.ts';
import { RECORDS_AT_A_TIME } from './unsummed.ts';

/**
 * All that selling does for reports: once in so many ledger records it leaves a note for the job, which travels with
 * the sale's other writes.
 */
export function noteBacklog(outlet: OutletTx, sequenceBefore: number): void {
  const step = Math.floor(outlet.ledgerHead.sequence / RECORDS_AT_A_TIME);
  if (step === Math.floor(sequenceBefore / RECORDS_AT_A_TIME)) return;
  const { shared, tenantId } = outlet.scope;
  outlet.later(() =>
    shared
      .insertInto('sales_backlog')
      .values({ id: `${outlet.id} ${step}`, restaurant_id: tenantId })
      .execute(),
  );
}
