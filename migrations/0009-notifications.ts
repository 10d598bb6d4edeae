import type { Migration } from './migration.ts';

export const notifications: Migration = {
  name: '0009-notifications',
  statements: () => [],
};
