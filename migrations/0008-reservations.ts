import type { Migration } from './migration.ts';
import { createOfTenant } from './statements.ts';

const tenantTables = {
  reservations: `
    outlet_id text not null,
    id text not null,
    customer_name text not null,
    phone text not null,
    party_size integer not null,
    starts_at_ms bigint not null,
    ends_at_ms bigint not null,
    note text not null,
    status text not null,
    seated_at_ms bigint,
    search_text text not null,
    created_at text not null,
    primary key (tenant_id, outlet_id, id),
    foreign key (tenant_id, outlet_id) references outlets (tenant_id, id)`,
  // A table that is removed lets go of its reservations, which stand without it.
  reserved_tables: `
    outlet_id text not null,
    reservation_id text not null,
    table_id text not null,
    primary key (tenant_id, outlet_id, reservation_id, table_id),
    foreign key (tenant_id, outlet_id, reservation_id) references reservations (tenant_id, outlet_id, id),
    foreign key (tenant_id, outlet_id, table_id) references dining_tables (tenant_id, outlet_id, id) on delete cascade`,
};

export const reservations: Migration = {
  name: '0008-reservations',
  statements: (dialect) => [
    ...createOfTenant(dialect, tenantTables, ['reserved_tables']),
    'create index reservations_by_start on reservations (tenant_id, outlet_id, starts_at_ms, id)',
    'create index reserved_tables_by_table on reserved_tables (tenant_id, outlet_id, table_id)',
  ],
};
