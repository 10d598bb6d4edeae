import type { Migration } from './migration.ts';
import { createOfTenant } from './statements.ts';

/** `exact` is text that is compared byte by byte, so that both databases order it as the server does. */
function tables(exact: string): Record<string, string> {
  const incident = `
      outlet_id ${exact} not null,
      kind ${exact} not null,
      business_date ${exact} not null,
      at_ms bigint not null,
      id ${exact} not null,
      staff_id text not null,
      currency text not null,
      amount_minor bigint not null,
      order_id text,
      details text not null,
      primary key (tenant_id, outlet_id, kind, business_date, at_ms, id)`;
  return {
    lowered_bills: incident,
    staff_incidents: incident,
    staff_sums: `
      outlet_id ${exact} not null,
      span ${exact} not null,
      period ${exact} not null,
      currency ${exact} not null,
      staff_id ${exact} not null,
      measure ${exact} not null,
      value bigint not null,
      primary key (tenant_id, outlet_id, span, period, currency, staff_id, measure)`,
    staff_sum_marks: `
      outlet_id text not null,
      sequence bigint not null,
      primary key (tenant_id, outlet_id)`,
    staff_sum_gaps: `
      outlet_id text not null,
      sequence bigint not null,
      business_date text not null,
      primary key (tenant_id, outlet_id, sequence)`,
  };
}

export const leakage: Migration = {
  name: '0048-leakage',
  statements: (dialect) => [
    ...createOfTenant(dialect, tables(dialect === 'postgres' ? 'text collate "C"' : 'text'), [
      'staff_incidents',
      'staff_sums',
    ]),
    // The past is summed by a job, so that an upgrade does not wait for it.
    `insert into sales_backlog (id, restaurant_id) select 'staff ' || id, id from tenants`,
  ],
};
