import type { Migration } from './migration.ts';
import { createOfTenant, createShared } from './statements.ts';

const sharedTables = {
  printing_outlets: `
    outlet_id text primary key,
    restaurant_id text not null references tenants (id) on delete cascade,
    busy integer not null`,
};

const tenantTables = {
  printers: `
    outlet_id text not null,
    id text not null,
    name text not null,
    address text not null,
    paper text not null,
    stations text not null,
    other_stations integer not null,
    receipts integer not null,
    drawer integer not null,
    fallback_printer_id text,
    fault text,
    failures integer not null,
    leased_job_id text,
    busy_until_ms bigint not null,
    paper_low integer not null,
    last_printed_at text,
    primary key (tenant_id, outlet_id, id),
    foreign key (tenant_id, outlet_id) references outlets (tenant_id, id)`,
  print_jobs: `
    outlet_id text not null,
    id text not null,
    position bigint not null,
    printer_id text not null,
    home_printer_id text not null,
    kind text not null,
    title text not null,
    slip text not null,
    status text not null,
    attempts integer not null,
    possible_repeat integer not null,
    queued_at_ms bigint not null,
    expires_at_ms bigint not null,
    order_id text,
    ticket_id text,
    staff_id text,
    created_at text not null,
    printed_at text,
    primary key (tenant_id, outlet_id, id),
    foreign key (tenant_id, outlet_id, printer_id) references printers (tenant_id, outlet_id, id) on delete cascade`,
  print_agents: `
    outlet_id text not null,
    id text not null,
    credential_hash text not null,
    created_at text not null,
    last_seen_at text,
    primary key (tenant_id, outlet_id),
    foreign key (tenant_id, outlet_id) references outlets (tenant_id, id)`,
};

export const printing: Migration = {
  name: '0013-printing',
  statements: (dialect) => [
    ...createShared(sharedTables),
    ...createOfTenant(dialect, tenantTables),
    'create unique index print_jobs_in_order on print_jobs (tenant_id, outlet_id, position)',
    'create index print_jobs_by_status on print_jobs (tenant_id, outlet_id, status, position)',
    'create index print_agents_by_credential on print_agents (tenant_id, credential_hash)',
  ],
};
