import type { Dialect, Migration } from './migration.ts';
import { createOfTenant, createShared } from './statements.ts';

// Instants are ISO text in UTC, dates ISO text, flags 0 or 1 and documents JSON text, alike on both databases.

const sharedTables = {
  tenants: `
    id text primary key,
    name text not null,
    pin_salt text not null,
    last_series integer not null,
    demo_expires_at text,
    created_at text not null`,
  users: `
    id text primary key,
    email text not null unique,
    password_hash text,
    registration_key text,
    created_at text not null`,
  memberships: `
    user_id text not null references users (id) on delete cascade,
    tenant_id text not null references tenants (id) on delete cascade,
    staff_id text not null,
    primary key (user_id, tenant_id)`,
  rate_limits: `
    key text primary key,
    count integer not null,
    resets_at_ms bigint not null`,
};

const ofOutlet = 'foreign key (tenant_id, outlet_id) references outlets (tenant_id, id)';

function tenantTables(dialect: Dialect): Record<string, string> {
  return {
    outlets: `
      id text not null,
      settings text not null,
      position bigint not null,
      ledger_sequence bigint not null,
      ledger_hash text not null,
      series text not null,
      counters text not null,
      token_date text not null,
      token_count integer not null,
      primary key (tenant_id, id),
      foreign key (tenant_id) references tenants (id)`,
    staff: `
      id text not null,
      user_id text,
      name text not null,
      role text not null,
      pin_hash text,
      outlet_ids text,
      removed_at text,
      primary key (tenant_id, id)`,
    sessions: `
      token_hash text not null,
      id text not null,
      staff_id text not null,
      user_agent text not null,
      created_at text not null,
      expires_at text not null,
      primary key (tenant_id, token_hash)`,
    devices: `
      id text not null,
      outlet_id text not null,
      kind text not null,
      name text not null,
      credential_hash text not null,
      series text,
      token_prefix text not null,
      sequence integer not null,
      counters text not null,
      enrolled_at text not null,
      last_seen_at text,
      revoked_at text,
      primary key (tenant_id, id),
      unique (tenant_id, credential_hash),
      unique (tenant_id, series),
      ${ofOutlet}`,
    dining_tables: `
      outlet_id text not null,
      id text not null,
      name text not null,
      is_numeric integer not null,
      area text not null,
      capacity integer not null,
      status text not null,
      primary key (tenant_id, outlet_id, id),
      ${ofOutlet}`,
    menu_categories: `
      id text not null,
      name text not null,
      station text,
      position integer not null,
      primary key (tenant_id, id)`,
    menu_items: `
      id text not null,
      position integer not null,
      category_id text not null,
      short_code text,
      is_combo integer not null,
      document text not null,
      primary key (tenant_id, id),
      unique (tenant_id, position),
      foreign key (tenant_id, category_id) references menu_categories (tenant_id, id)`,
    option_groups: `
      id text not null,
      document text not null,
      primary key (tenant_id, id)`,
    sold_out: `
      outlet_id text not null,
      item_id text not null,
      primary key (tenant_id, outlet_id, item_id)`,
    pictures: `
      id text not null,
      item_id text not null,
      content_type text not null,
      bytes ${dialect === 'postgres' ? 'bytea' : 'blob'} not null,
      primary key (tenant_id, id),
      unique (tenant_id, item_id)`,
    orders: `
      outlet_id text not null,
      id text not null,
      opened_position bigint not null,
      business_date text not null,
      status text not null,
      order_type text not null,
      table_id text,
      is_open integer not null,
      search_text text not null,
      updated_at text not null,
      applied text not null,
      document text not null,
      primary key (tenant_id, outlet_id, id)`,
    commands: `
      outlet_id text not null,
      id text not null,
      device_id text,
      sequence integer,
      outcome text not null,
      received_at text not null,
      body text not null,
      primary key (tenant_id, outlet_id, id)`,
    changes: `
      outlet_id text not null,
      position bigint not null,
      token text not null,
      kind text not null,
      subject_id text not null,
      primary key (tenant_id, outlet_id, position)`,
    ledger: `
      outlet_id text not null,
      sequence bigint not null,
      kind text not null,
      record_id text not null,
      order_id text,
      business_date text not null,
      number text,
      hash text not null,
      body text not null,
      primary key (tenant_id, outlet_id, sequence),
      ${ofOutlet}`,
    day_totals: `
      outlet_id text not null,
      business_date text not null,
      currency text not null,
      dimension text not null,
      key text not null,
      count bigint not null,
      amount_minor bigint not null,
      extra_minor bigint not null,
      primary key (tenant_id, outlet_id, business_date, currency, dimension, key)`,
    reviews: `
      outlet_id text not null,
      id text not null,
      outcome text not null,
      code text not null,
      message text not null,
      command_id text not null,
      order_id text,
      device_id text not null,
      staff_id text,
      created_at text not null,
      resolved_at text,
      resolved_by text,
      resolution text,
      primary key (tenant_id, outlet_id, id)`,
    idempotency_keys: `
      key_hash text not null,
      fingerprint text not null,
      answer text,
      created_at text not null,
      primary key (tenant_id, key_hash)`,
  };
}

const indexes = [
  'create index menu_items_by_category on menu_items (tenant_id, category_id)',
  'create index orders_by_opening on orders (tenant_id, outlet_id, opened_position)',
  'create index orders_by_date on orders (tenant_id, outlet_id, business_date)',
  'create index orders_open on orders (tenant_id, outlet_id, is_open, opened_position) where is_open = 1',
  "create index commands_held on commands (tenant_id, outlet_id, device_id, sequence) where outcome = 'held'",
  'create index ledger_by_record on ledger (tenant_id, outlet_id, kind, record_id)',
  'create unique index ledger_numbers on ledger (tenant_id, number) where number is not null',
  'create index ledger_numbers_by_date on ledger (tenant_id, outlet_id, business_date, number) where number is not null',
];

/** Short rows that every sale writes. SQLite then keeps each in its key's tree, rather than in two trees. */
const keyedTables = ['changes', 'day_totals'];

export const foundation: Migration = {
  name: '0001-foundation',
  statements: (dialect) => [
    ...createShared(sharedTables),
    ...createOfTenant(dialect, tenantTables(dialect), keyedTables),
    ...indexes,
  ],
};
