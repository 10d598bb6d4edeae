import type { Migration } from './migration.ts';
import { createOfTenant } from './statements.ts';

const tables = {
  dashboard_layouts: `
    staff_id text not null,
    widgets text not null,
    primary key (tenant_id, staff_id)`,
  month_totals: `
    outlet_id text not null,
    month text not null,
    currency text not null,
    dimension text not null,
    key text not null,
    count bigint not null,
    amount_minor bigint not null,
    extra_minor bigint not null,
    primary key (tenant_id, outlet_id, month, currency, dimension, key)`,
};

export const dashboards: Migration = {
  name: '0045-dashboards',
  statements: (dialect) => createOfTenant(dialect, tables, Object.keys(tables)),
};
