import type { Migration } from './migration.ts';

export const billing: Migration = {
  name: '0003-billing',
  statements: () => [],
};
