import type { Migration } from './migration.ts';

export const salesFacts: Migration = {
  name: '0042-sales-facts',
  statements: () => [],
};
