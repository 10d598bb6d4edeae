import type { Migration } from './migration.ts';
import { createOfTenant } from './statements.ts';

const tables = {
  recipe_books: `
    version text not null,
    started_at text not null,
    primary key (tenant_id)`,
  recipes: `
    kind text not null,
    subject_id text not null,
    document text not null,
    primary key (tenant_id, kind, subject_id)`,
  stock_takings: `
    outlet_id text not null,
    line_id text not null,
    round_id text not null,
    document text not null,
    primary key (tenant_id, outlet_id, line_id, round_id)`,
  recipe_gaps: `
    outlet_id text not null,
    business_date text not null,
    kind text not null,
    subject_id text not null,
    portion_name text not null,
    name text not null,
    units bigint not null,
    primary key (tenant_id, outlet_id, business_date, kind, subject_id, portion_name)`,
  made_batches: `
    outlet_id text not null,
    id text not null,
    ingredient_id text not null,
    planned bigint not null,
    made bigint not null,
    cost_minor bigint not null,
    business_date text not null,
    created_at text not null,
    staff_name text not null,
    primary key (tenant_id, outlet_id, id)`,
  key_ingredients: `
    outlet_id text not null,
    ingredient_id text not null,
    primary key (tenant_id, outlet_id, ingredient_id)`,
  stock_outs: `
    outlet_id text not null,
    item_id text not null,
    overruled integer not null,
    primary key (tenant_id, outlet_id, item_id)`,
};

export const recipes: Migration = {
  name: '0037-recipes',
  statements: (dialect) => createOfTenant(dialect, tables, ['stock_takings', 'recipe_gaps']),
};
