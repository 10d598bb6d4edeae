import type { Migration } from './migration.ts';

export const leakage: Migration = {
  name: '0048-leakage',
  statements: () => [],
};
