import type { Migration } from './migration.ts';
import { createOfTenant } from './statements.ts';

const tables = {
  stock_counts: `
    id text not null,
    outlet_id text not null,
    name text not null,
    place_id text,
    category text,
    blind integer not null,
    status text not null,
    revision bigint not null,
    started_at text not null,
    started_by text not null,
    closed_at text,
    closed_by text,
    primary key (tenant_id, id),
    foreign key (tenant_id, outlet_id) references outlets (tenant_id, id)`,
  stock_count_lines: `
    count_id text not null,
    ingredient_id text not null,
    place_id text not null,
    quantity bigint,
    amounts text not null,
    counted_at text not null,
    counted_by text not null,
    recount integer not null,
    first_quantity bigint,
    primary key (tenant_id, count_id, ingredient_id, place_id),
    foreign key (tenant_id, count_id) references stock_counts (tenant_id, id)`,
  waste_entries: `
    id text not null,
    outlet_id text not null,
    name text not null,
    reason text not null,
    note text not null,
    undone_at text,
    undone_by text,
    primary key (tenant_id, id),
    foreign key (tenant_id, outlet_id) references outlets (tenant_id, id)`,
};

export const counts: Migration = {
  name: '0039-counts',
  statements: (dialect) => [
    ...createOfTenant(dialect, tables),
    'create index stock_counts_by_outlet on stock_counts (tenant_id, outlet_id, id)',
  ],
};
