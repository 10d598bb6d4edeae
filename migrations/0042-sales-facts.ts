import type { Migration } from './migration.ts';
import { createOfTenant, createShared } from './statements.ts';

/** `exact` is text that is compared byte by byte, which is quicker and orders alike on both databases. */
function tables(exact: string): Record<string, string> {
  return {
    sales_sources: `
      outlet_id text not null,
      source text not null,
      is_shown integer not null,
      sequence bigint not null,
      primary key (tenant_id, outlet_id, source),
      foreign key (tenant_id, outlet_id) references outlets (tenant_id, id)`,
    sales_entries: `
      outlet_id ${exact} not null,
      source ${exact} not null,
      business_date ${exact} not null,
      sequence bigint not null,
      currency text not null,
      channel text not null,
      seated_order_id text,
      details text not null,
      primary key (tenant_id, outlet_id, source, business_date, sequence)`,
    sales_sums: `
      outlet_id ${exact} not null,
      source ${exact} not null,
      facet ${exact} not null,
      span ${exact} not null,
      period ${exact} not null,
      currency ${exact} not null,
      channel ${exact} not null,
      key ${exact} not null,
      orders bigint not null,
      quantity bigint not null,
      subtotal_minor bigint not null,
      discount_minor bigint not null,
      tax_minor bigint not null,
      total_minor bigint not null,
      refunds_minor bigint not null,
      refund_tax_minor bigint not null,
      tips_minor bigint not null,
      turns bigint not null,
      covers bigint not null,
      minutes bigint not null,
      primary key (tenant_id, outlet_id, source, facet, span, period, currency, channel, key)`,
  };
}

export const salesFacts: Migration = {
  name: '0042-sales-facts',
  statements: (dialect) => [
    ...createOfTenant(dialect, tables(dialect === 'postgres' ? 'text collate "C"' : 'text'), ['sales_sums']),
    `create index sales_entries_seated on sales_entries (tenant_id, outlet_id, seated_order_id)
      where seated_order_id is not null`,
    ...createShared({
      sales_backlog: 'id text primary key, restaurant_id text not null references tenants (id) on delete cascade',
    }),
    // Past sales are summed by a job, so that an upgrade does not wait for them.
    'insert into sales_backlog (id, restaurant_id) select id, id from tenants',
  ],
};
