import type { Migration } from './migration.ts';
import { createOfTenant } from './statements.ts';

const tables = {
  marked_days: `
    id text not null,
    outlet_id text not null,
    from_date text not null,
    to_date text not null,
    name text not null,
    kind text not null,
    change_percent bigint,
    primary key (tenant_id, id),
    foreign key (tenant_id, outlet_id) references outlets (tenant_id, id)`,
};

export const forecast: Migration = {
  name: '0047-forecast',
  statements: (dialect) => [
    ...createOfTenant(dialect, tables),
    'create unique index marked_days_by_date on marked_days (tenant_id, outlet_id, from_date)',
  ],
};
