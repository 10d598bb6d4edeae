import type { Migration } from './migration.ts';

export const reservations: Migration = {
  name: '0008-reservations',
  statements: () => [],
};
