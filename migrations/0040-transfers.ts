import type { Migration } from './migration.ts';
import { createOfTenant } from './statements.ts';

const tables = {
  transfers: `
    id text not null,
    number bigint not null,
    from_outlet_id text not null,
    to_outlet_id text not null,
    status text not null,
    currency text not null,
    arrival_currency text,
    needed_on text,
    lines text not null,
    steps text not null,
    primary key (tenant_id, id),
    foreign key (tenant_id, from_outlet_id) references outlets (tenant_id, id),
    foreign key (tenant_id, to_outlet_id) references outlets (tenant_id, id)`,
};

export const transfers: Migration = {
  name: '0040-transfers',
  statements: (dialect) => [
    ...createOfTenant(dialect, tables),
    'create unique index transfers_by_number on transfers (tenant_id, number)',
    'create index transfers_by_status on transfers (tenant_id, status)',
  ],
};
