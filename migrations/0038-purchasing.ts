import type { Migration } from './migration.ts';

export const purchasing: Migration = {
  name: '0038-purchasing',
  statements: () => [],
};
