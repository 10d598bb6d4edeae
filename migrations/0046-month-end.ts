import type { Migration } from './migration.ts';

export const monthEnd: Migration = {
  name: '0046-month-end',
  statements: () => [],
};
