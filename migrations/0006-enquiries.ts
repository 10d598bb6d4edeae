import type { Migration } from './migration.ts';
import { createShared } from './statements.ts';

const sharedTables = {
  contact_messages: `
    id text primary key,
    name text not null,
    email text not null,
    company text not null,
    phone text not null,
    inquiry_type text not null,
    message text not null,
    created_at text not null,
    handled_at text`,
  contact_replies: `
    id text primary key,
    message_id text not null references contact_messages (id) on delete cascade,
    text text not null,
    operator_email text not null,
    created_at text not null`,
  subscribers: `
    id text primary key,
    email text not null unique,
    status text not null,
    confirm_token text unique,
    confirm_by text not null,
    unsubscribe_token text not null unique,
    created_at text not null,
    confirmed_at text,
    unsubscribed_at text`,
  demo_places: `
    place integer primary key,
    restaurant_id text not null references tenants (id) on delete cascade`,
};

export const enquiries: Migration = {
  name: '0006-enquiries',
  statements: () => [
    ...createShared(sharedTables),
    'create index contact_replies_by_message on contact_replies (message_id)',
  ],
};
