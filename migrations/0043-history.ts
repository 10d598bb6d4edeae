import type { Migration } from './migration.ts';
import { createOfTenant, createShared } from './statements.ts';

const tables = {
  sales_imports: `
    id text not null,
    outlet_id text not null,
    state text not null,
    file_name text not null,
    imported_by text not null,
    currency text not null,
    parts integer not null,
    parts_done integer not null,
    orders integer not null,
    lines integer not null,
    total_minor bigint not null,
    refunds_minor bigint not null,
    from_date text not null,
    to_date text not null,
    created_at text not null,
    touched_at text not null,
    primary key (tenant_id, id),
    foreign key (tenant_id, outlet_id) references outlets (tenant_id, id)`,
  sales_import_marks: `
    import_id text not null,
    part integer not null,
    calendar_date text not null,
    outlet_id text not null,
    marks text not null,
    primary key (tenant_id, import_id, part, calendar_date)`,
  menu_codes: `
    code text not null,
    item_id text not null,
    portion_id text not null,
    primary key (tenant_id, code)`,
};

export const history: Migration = {
  name: '0043-history',
  statements: (dialect) => [
    ...createOfTenant(dialect, tables),
    'create index sales_imports_by_outlet on sales_imports (tenant_id, outlet_id, id)',
    'create index sales_import_marks_by_date on sales_import_marks (tenant_id, outlet_id, calendar_date)',
    ...createShared({ hidden_imports: 'id text primary key, restaurant_id text not null' }),
  ],
};
