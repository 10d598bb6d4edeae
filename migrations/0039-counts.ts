import type { Migration } from './migration.ts';

export const counts: Migration = {
  name: '0039-counts',
  statements: () => [],
};
