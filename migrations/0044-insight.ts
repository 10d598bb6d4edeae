import type { Migration } from './migration.ts';
import { createOfTenant, createShared } from './statements.ts';

const AT_OUTLET = 'foreign key (tenant_id, outlet_id) references outlets (tenant_id, id)';

export const insight: Migration = {
  name: '0044-insight',
  statements: (dialect) => [
    ...createOfTenant(dialect, {
      expenses: `
        outlet_id text not null,
        id text not null,
        name text not null,
        currency text not null,
        amount_minor bigint not null,
        repeats text not null,
        from_date text not null,
        to_date text,
        primary key (tenant_id, outlet_id, id),
        ${AT_OUTLET}`,
      kitchen_marks: `
        outlet_id text not null,
        position bigint not null,
        rules text not null,
        primary key (tenant_id, outlet_id),
        ${AT_OUTLET}`,
      kitchen_days: `
        outlet_id text not null,
        business_date text not null,
        orders integer not null,
        times text not null,
        primary key (tenant_id, outlet_id, business_date),
        ${AT_OUTLET}`,
    }),
    ...createShared({
      report_schedules: `
        id text primary key,
        restaurant_id text not null references tenants (id) on delete cascade,
        outlet_id text not null,
        report text not null,
        channel text,
        frequency text not null,
        hour integer not null,
        format text not null,
        staff_ids text not null,
        done_to text not null,
        check_at_ms bigint not null,
        last_sent_at text`,
    }),
    'create index report_schedules_by_outlet on report_schedules (restaurant_id, outlet_id)',
    'create index report_schedules_due on report_schedules (check_at_ms)',
  ],
};
