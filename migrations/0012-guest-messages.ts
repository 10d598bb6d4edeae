import type { Migration } from './migration.ts';

export const guestMessages: Migration = {
  name: '0012-guest-messages',
  statements: () => [],
};
