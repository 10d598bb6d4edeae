import type { Migration } from './migration.ts';
import { createOfTenant, createShared } from './statements.ts';

const tables = {
  menu_overrides: `
    outlet_id text not null,
    subject_id text not null,
    document text not null,
    primary key (tenant_id, outlet_id, subject_id),
    foreign key (tenant_id, outlet_id) references outlets (tenant_id, id)`,
  menu_changes: `
    id text not null,
    group_id text not null,
    outlet_id text,
    name text not null,
    state text not null,
    currency text not null,
    local_time text not null,
    time_zone text not null,
    due_at text not null,
    document text not null,
    line_count integer not null,
    skipped_count integer not null,
    created_by text not null,
    created_at text not null,
    ended_by text,
    ended_at text,
    primary key (tenant_id, id)`,
};

export const chains: Migration = {
  name: '0041-chains',
  statements: (dialect) => [
    ...createOfTenant(dialect, tables),
    'create index menu_changes_by_state on menu_changes (tenant_id, state, due_at)',
    ...createShared({
      menu_change_alarms: `
      restaurant_id text not null references tenants (id) on delete cascade,
      change_id text not null,
      due_at text not null,
      primary key (restaurant_id, change_id)`,
    }),
    'create index menu_change_alarms_by_time on menu_change_alarms (due_at)',
  ],
};
