import type { Migration } from './migration.ts';

export const account: Migration = {
  name: '0005-account',
  statements: () => [],
};
