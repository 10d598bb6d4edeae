import type { Migration } from './migration.ts';

export const enquiries: Migration = {
  name: '0006-enquiries',
  statements: () => [],
};
