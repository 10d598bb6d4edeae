import type { Migration } from './migration.ts';

export const forecast: Migration = {
  name: '0047-forecast',
  statements: () => [],
};
