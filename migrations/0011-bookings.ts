import type { Migration } from './migration.ts';

export const bookings: Migration = {
  name: '0011-bookings',
  statements: () => [],
};
