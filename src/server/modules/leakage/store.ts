import type { Filed } from '../../../domain/leakage/incident.ts';
import { type Columns, insertMany } from '../../platform/database/insert-many.ts';
import type { Rows } from '../../platform/database/schema.ts';

const INCIDENT_COLUMNS: Columns<'staff_incidents', Filed> = {
  outlet_id: ['text', (one) => one.outletId],
  kind: ['text', (one) => one.kind],
  business_date: ['text', (one) => one.businessDate],
  at_ms: ['bigint', (one) => Date.parse(one.at)],
  id: ['text', (one) => one.id],
  staff_id: ['text', (one) => one.staffId],
  currency: ['text', (one) => one.currency],
  amount_minor: ['bigint', (one) => one.amountMinor],
  order_id: ['text', (one) => one.orderId],
  details: [
    'text',
    ({ at, subject, reason, approvedBy, act }) => JSON.stringify({ at, subject, reason, approvedBy, act }),
  ],
};

export const addIncidents = insertMany('staff_incidents', INCIDENT_COLUMNS);

/** A device's fact must never fail on this. */
export const addLoweredBills = insertMany<'lowered_bills', Filed>(
  'lowered_bills',
  INCIDENT_COLUMNS,
  'on conflict do nothing',
);

export function incidentIn(row: Rows['staff_incidents']): Filed {
  return {
    ...{ id: row.id, outletId: row.outlet_id, kind: row.kind, businessDate: row.business_date },
    ...{ staffId: row.staff_id, currency: row.currency, amountMinor: row.amount_minor, orderId: row.order_id },
    ...JSON.parse(row.details),
  };
}

/** No two of them may be for one cell. */
export const addStaffSums = insertMany<'staff_sums', Rows['staff_sums']>(
  'staff_sums',
  {
    outlet_id: ['text', (row) => row.outlet_id],
    span: ['text', (row) => row.span],
    period: ['text', (row) => row.period],
    currency: ['text', (row) => row.currency],
    staff_id: ['text', (row) => row.staff_id],
    measure: ['text', (row) => row.measure],
    value: ['bigint', (row) => row.value],
  },
  `on conflict (tenant_id, outlet_id, span, period, currency, staff_id, measure)
    do update set value = staff_sums.value + excluded.value`,
);
