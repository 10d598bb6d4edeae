import type { Migration } from './migration.ts';

export const operators: Migration = {
  name: '0007-operators',
  statements: () => [],
};
