import type { Migration } from './migration.ts';
import { createOfTenant } from './statements.ts';

const tenantTables = {
  booking_rules: `
    outlet_id text not null,
    document text not null,
    primary key (tenant_id, outlet_id),
    foreign key (tenant_id, outlet_id) references outlets (tenant_id, id)`,
  guest_notes: `
    outlet_id text not null,
    phone_key text not null,
    notes text not null,
    primary key (tenant_id, outlet_id, phone_key),
    foreign key (tenant_id, outlet_id) references outlets (tenant_id, id)`,
  waiting_parties: `
    outlet_id text not null,
    id text not null,
    customer_name text not null,
    phone text not null,
    party_size integer not null,
    note text not null,
    status text not null,
    joined_at_ms bigint not null,
    quoted_minutes integer,
    told_at_ms bigint,
    reservation_id text,
    primary key (tenant_id, outlet_id, id),
    foreign key (tenant_id, outlet_id) references outlets (tenant_id, id)`,
};

export const bookings: Migration = {
  name: '0011-bookings',
  statements: (dialect) => [
    ...createOfTenant(dialect, tenantTables, ['guest_notes']),
    "alter table reservations add column email text not null default ''",
    "alter table reservations add column source text not null default 'staff'",
    'alter table reservations add column left_at_ms bigint',
    // SQL cannot read a phone number, so the server fills this in for older rows.
    'alter table reservations add column phone_key text',
    'create index reservations_by_phone on reservations (tenant_id, outlet_id, phone_key)',
    'create index waiting_parties_by_arrival on waiting_parties (tenant_id, outlet_id, joined_at_ms)',
  ],
};
