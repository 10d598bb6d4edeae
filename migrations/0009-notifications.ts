import type { Migration } from './migration.ts';
import { createOfTenant } from './statements.ts';

const tenantTables = {
  notifications: `
    id text not null,
    outlet_id text,
    permission text,
    staff_id text,
    type text not null,
    title text not null,
    message text not null,
    link text,
    created_at text not null,
    primary key (tenant_id, id)`,
  // No foreign key, which would fail somebody who marks a notification just as it expires.
  notification_reads: `
    staff_id text not null,
    notification_id text not null,
    read_at text not null,
    primary key (tenant_id, staff_id, notification_id)`,
};

export const notifications: Migration = {
  name: '0009-notifications',
  statements: (dialect) => [
    ...createOfTenant(dialect, tenantTables, ['notification_reads']),
    'create index notifications_by_outlet on notifications (tenant_id, outlet_id, id)',
  ],
};
