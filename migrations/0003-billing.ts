import type { Migration } from './migration.ts';
import { createOfTenant, createShared } from './statements.ts';

const sharedTables = {
  subscriptions: `
    id text primary key,
    restaurant_id text not null unique references tenants (id) on delete cascade,
    status text not null,
    plan_id text not null,
    mode text not null,
    due_at_ms bigint,
    document text not null`,
  billing_series: `
    series text primary key,
    last_counter integer not null`,
  promo_codes: `
    id text primary key,
    code text not null unique,
    offer text not null,
    duration_months integer,
    expires_at text,
    max_redemptions integer,
    redemptions integer not null,
    disabled_at text,
    created_at text not null`,
};

const tenantTables = {
  billing_invoices: `
    id text not null,
    position integer not null,
    date text not null,
    status text not null,
    due_at_ms bigint,
    first_failed_at_ms bigint,
    failure text,
    paid_at text,
    paid_with text,
    payment_reference text,
    document text not null,
    primary key (tenant_id, id),
    unique (tenant_id, position)`,
  billing_charges: `
    id text not null,
    invoice_id text not null,
    gateway text not null,
    token text not null,
    method_label text not null,
    state text not null,
    created_at_ms bigint not null,
    primary key (tenant_id, id),
    foreign key (tenant_id, invoice_id) references billing_invoices (tenant_id, id)`,
  promo_redemptions: `
    promo_id text not null references promo_codes (id),
    redeemed_at text not null,
    primary key (tenant_id, promo_id)`,
};

export const billing: Migration = {
  name: '0003-billing',
  statements: (dialect) => [
    ...createShared(sharedTables),
    ...createOfTenant(dialect, tenantTables),
    'create index subscriptions_mode on subscriptions (mode)',
    'create index subscriptions_due on subscriptions (due_at_ms) where due_at_ms is not null',
    "create unique index billing_charges_pending on billing_charges (tenant_id, invoice_id) where state = 'pending'",
  ],
};
