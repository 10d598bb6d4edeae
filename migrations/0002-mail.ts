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
    action_url text,
    unsubscribe_url text,
    expires_at_ms bigint,
    status text not null,
    attempts integer not null,
    deferrals integer not null,
    due_at_ms bigint,
    leased_until_ms bigint not null,
    last_error text,
    created_at text not null,
    sent_at text`,
  account_links: `
    token_hash text primary key,
    user_id text not null references users (id) on delete cascade,
    purpose text not null,
    email text not null,
    expires_at text not null`,
};

export const mail: Migration = {
  name: '0002-mail',
  statements: () => [
    ...createShared(sharedTables),
    'create index mail_due on mail (due_at_ms) where due_at_ms is not null',
    'create index mail_expiring on mail (expires_at_ms) where expires_at_ms is not null',
    'create index mail_by_age on mail (created_at)',
    'create index mail_by_recipient on mail (recipient, created_at)',
    'create index account_links_by_user on account_links (user_id)',
    'alter table users add column email_verified_at text',
  ],
};
