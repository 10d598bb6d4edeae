import type { Migration } from './migration.ts';

export const printing: Migration = {
  name: '0013-printing',
  statements: () => [],
};
