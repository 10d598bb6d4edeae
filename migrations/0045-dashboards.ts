import type { Migration } from './migration.ts';

export const dashboards: Migration = {
  name: '0045-dashboards',
  statements: () => [],
};
