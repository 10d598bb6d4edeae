import type { Migration } from './migration.ts';

export const floor: Migration = {
  name: '0010-floor',
  statements: () => [],
};
