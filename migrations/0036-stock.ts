import type { Migration } from './migration.ts';
import { createOfTenant } from './statements.ts';

const OF_INGREDIENT = 'foreign key (tenant_id, ingredient_id) references ingredients (tenant_id, id)';

const tables = {
  ingredients: `
    id text not null,
    name text not null,
    name_key text not null,
    category text not null,
    unit text not null,
    packs text not null,
    shown_in text,
    shelf_life_days bigint,
    archived integer not null,
    primary key (tenant_id, id),
    unique (tenant_id, name_key)`,
  stock_places: `
    outlet_id text not null,
    id text not null,
    name text not null,
    archived integer not null,
    primary key (tenant_id, outlet_id, id)`,
  stock_balances: `
    outlet_id text not null,
    ingredient_id text not null,
    quantity bigint not null,
    rate bigint,
    past_rates text not null,
    value_minor bigint not null,
    sequence bigint not null,
    places text not null,
    counted_at text not null,
    batches text not null,
    told_low integer not null,
    par bigint,
    reorder_at bigint,
    home_place_id text not null,
    primary key (tenant_id, outlet_id, ingredient_id),
    ${OF_INGREDIENT}`,
  stock_movements: `
    outlet_id text not null,
    ingredient_id text not null,
    sequence bigint not null,
    place_id text not null,
    kind text not null,
    quantity bigint not null,
    value_minor bigint not null,
    quantity_after bigint not null,
    batches text,
    at text not null,
    business_date text not null,
    staff_id text,
    source_kind text not null,
    source_id text not null,
    reason text not null,
    primary key (tenant_id, outlet_id, ingredient_id, sequence)`,
  stock_days: `
    outlet_id text not null,
    business_date text not null,
    ingredient_id text not null,
    kind text not null,
    quantity bigint not null,
    value_minor bigint not null,
    primary key (tenant_id, outlet_id, business_date, ingredient_id, kind)`,
};

export const stock: Migration = {
  name: '0036-stock',
  statements: (dialect) => [
    ...createOfTenant(dialect, tables),
    'create index stock_movements_by_time on stock_movements (tenant_id, outlet_id, at)',
    'create index stock_movements_by_source on stock_movements (tenant_id, outlet_id, source_id)',
    `create index stock_movements_by_kind on stock_movements (tenant_id, outlet_id, kind, business_date)
      where kind <> 'sale'`,
    // Not a tenant's table: the job looks across restaurants for the outlets that are due.
    `create table stock_expiry_checks (
      outlet_id text primary key,
      restaurant_id text not null references tenants (id) on delete cascade,
      due_at_ms bigint not null,
      warned text not null
    )`,
    'create index stock_expiry_checks_due on stock_expiry_checks (due_at_ms)',
  ],
};
