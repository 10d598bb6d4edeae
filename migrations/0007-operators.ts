import type { Migration } from './migration.ts';
import { createShared } from './statements.ts';

const sharedTables = {
  operators: `
    id text primary key,
    email text not null unique,
    password_hash text not null,
    created_at text not null,
    last_signed_in_at text`,
  operator_sessions: `
    token_hash text primary key,
    id text not null unique,
    operator_id text not null references operators (id) on delete cascade,
    expires_at text not null`,
  support_chats: `
    id text primary key,
    restaurant_id text not null references tenants (id) on delete cascade,
    staff_id text,
    subject text not null,
    status text not null,
    message_count integer not null,
    preview text not null,
    created_at text not null,
    last_message_at text not null,
    operator_read_up_to integer not null,
    operator_told_at_ms bigint,
    operator_due_at_ms bigint,
    restaurant_read_up_to integer not null,
    restaurant_told_at_ms bigint,
    restaurant_due_at_ms bigint`,
  support_messages: `
    chat_id text not null references support_chats (id) on delete cascade,
    position integer not null,
    sender text not null,
    author text not null,
    text text not null,
    sent_at text not null,
    primary key (chat_id, position)`,
};

export const operators: Migration = {
  name: '0007-operators',
  statements: () => [
    ...createShared(sharedTables),
    'create index support_chats_of_restaurant on support_chats (restaurant_id, staff_id)',
    'create index support_chats_by_activity on support_chats (last_message_at, id)',
  ],
};
