import type { Migration } from './migration.ts';
import { createOfTenant } from './statements.ts';

const tenantTables = {
  // A section is the tables that bear its name. It has a row here while it has a waiter.
  section_waiters: `
    outlet_id text not null,
    section text not null,
    staff_id text not null,
    primary key (tenant_id, outlet_id, section),
    foreign key (tenant_id, outlet_id) references outlets (tenant_id, id),
    foreign key (tenant_id, staff_id) references staff (tenant_id, id)`,
};

export const floor: Migration = {
  name: '0010-floor',
  statements: (dialect) => [
    'alter table dining_tables add column place text',
    "alter table dining_tables add column section text not null default ''",
    'alter table dining_tables add column join_id text',
    'alter table dining_tables add column join_used integer not null default 0',
    ...createOfTenant(dialect, tenantTables, []),
  ],
};
