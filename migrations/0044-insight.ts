import type { Migration } from './migration.ts';

export const insight: Migration = {
  name: '0044-insight',
  statements: () => [],
};
