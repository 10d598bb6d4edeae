import type { Migration } from './migration.ts';

export const recipes: Migration = {
  name: '0037-recipes',
  statements: () => [],
};
