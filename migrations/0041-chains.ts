import type { Migration } from './migration.ts';

export const chains: Migration = {
  name: '0041-chains',
  statements: () => [],
};
