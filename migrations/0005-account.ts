import type { Migration } from './migration.ts';
import { createOfTenant } from './statements.ts';

const tenantTables = {
  account_settings: `
    account text not null,
    alerts text not null,
    primary key (tenant_id),
    foreign key (tenant_id) references tenants (id)`,
};

export const account: Migration = {
  name: '0005-account',
  statements: (dialect) => createOfTenant(dialect, tenantTables),
};
