import type { Migration } from './migration.ts';
import { createShared } from './statements.ts';

const sharedTables = {
  mail: `
    id text primary key,
    restaurant_id text references tenants (id) on delete cascade,
    kind text not null,
    recipient text not null,
    subject text not null,
    content text not null,
    status text not null,
    attempts integer not null,
    due_at_ms bigint,
    last_error text,
    created_at text not null,
    sent_at text`,
};

export const mail: Migration = {
  name: '0002-mail',
  statements: () => [
    ...createShared(sharedTables),
    'create index mail_due on mail (due_at_ms) where due_at_ms is not null',
  ],
};
