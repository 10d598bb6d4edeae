import type { Migration } from './migration.ts';
import { createOfTenant } from './statements.ts';

const tenantTables = {
  payment_methods: `
    id text not null,
    gateway text not null,
    token text not null,
    brand text not null,
    last4 text not null,
    expiry_month integer,
    expiry_year integer,
    holder_name text not null,
    is_default integer not null,
    created_at text not null,
    primary key (tenant_id, id),
    unique (tenant_id, gateway, token),
    foreign key (tenant_id) references tenants (id)`,
  gateway_customers: `
    account text not null,
    customer_id text not null,
    primary key (tenant_id, account),
    foreign key (tenant_id) references tenants (id)`,
};

export const paymentMethods: Migration = {
  name: '0004-payment-methods',
  statements: (dialect) => [
    ...createOfTenant(dialect, tenantTables),
    'create unique index payment_methods_default on payment_methods (tenant_id, gateway) where is_default = 1',
  ],
};
