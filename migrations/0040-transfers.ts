import type { Migration } from './migration.ts';

export const transfers: Migration = {
  name: '0040-transfers',
  statements: () => [],
};
