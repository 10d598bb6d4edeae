import type { Migration } from './migration.ts';

export const stock: Migration = {
  name: '0036-stock',
  statements: () => [],
};
