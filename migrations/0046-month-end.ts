import type { Migration } from './migration.ts';
import { createOfTenant } from './statements.ts';

export const monthEnd: Migration = {
  name: '0046-month-end',
  statements: (dialect) =>
    createOfTenant(dialect, {
      month_end_settings: `
        book text not null,
        kind text not null,
        key text not null,
        value text not null,
        primary key (tenant_id, book, kind, key)`,
    }),
};
