import type { Migration } from './migration.ts';
import { createOfTenant, createShared } from './statements.ts';

const sharedTables = {
  sms: `
    id text primary key,
    restaurant_id text not null references tenants (id) on delete cascade,
    kind text not null,
    topic text,
    recipient text not null,
    body text,
    status text not null,
    attempts integer not null,
    due_at_ms bigint,
    expires_at_ms bigint not null,
    provider_id text,
    last_error text,
    created_at text not null`,
  guest_links: `
    token_hash text primary key,
    restaurant_id text not null references tenants (id) on delete cascade,
    outlet_id text not null,
    kind text not null,
    subject_id text not null,
    sent_to text,
    expires_at_ms bigint not null`,
  booking_reminders: `
    reservation_id text primary key,
    restaurant_id text not null references tenants (id) on delete cascade,
    outlet_id text not null,
    due_at_ms bigint not null`,
};

const tenantTables = {
  sms_allowances: `
    allowance text not null,
    date text not null,
    spent integer not null,
    primary key (tenant_id, allowance)`,
};

export const guestMessages: Migration = {
  name: '0012-guest-messages',
  statements: (dialect) => [
    ...createShared(sharedTables),
    ...createOfTenant(dialect, tenantTables, ['sms_allowances']),
    'create index sms_due on sms (due_at_ms) where due_at_ms is not null',
    'create index sms_expiring on sms (expires_at_ms) where body is not null',
    'create index sms_by_age on sms (created_at)',
    'create index sms_by_recipient on sms (restaurant_id, recipient, created_at)',
    'create index guest_links_by_subject on guest_links (restaurant_id, subject_id)',
    'create index guest_links_expiring on guest_links (expires_at_ms)',
    'create index booking_reminders_due on booking_reminders (due_at_ms)',
  ],
};
