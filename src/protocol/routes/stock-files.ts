import { z } from 'zod';
import type { Permission } from '../../domain/staff/permissions.ts';
import { fieldsOf, STOCK_FILE_LIMITS, type StockFileKind } from '../../domain/stock-files/fields.ts';
import { columnMapping } from '../column-mapping.ts';
import type { Endpoint } from '../endpoint.ts';
import { line, oneOf, queryFlag } from '../fields.ts';
import { MENU_FILE_TYPES } from './menu-files.ts';

const importSchema = z.object({
  dry_run: z.boolean(),
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  skipped: z.array(z.object({ row: z.int(), reason: z.string() })).describe('The first 1,000'),
  skipped_count: z.int(),
  warnings: z.array(z.string()),
  sheets: z.array(z.string()),
  sheet: z.string().nullable(),
  columns: z.array(z.object({ index: z.int(), header: z.string(), field: z.string(), samples: z.array(z.string()) })),
  needs: z.array(z.string()).describe('In a dry run, fields that `mapping` must give a column before any row is read'),
  preview: z
    .array(
      z.object({
        row: z.int(),
        action: z.enum(['create', 'update', 'unchanged']),
        name: z.string(),
        detail: z.string().describe('How it was read, for a person'),
      }),
    )
    .describe('The first 500'),
});
export type StockImport = z.output<typeof importSchema>;

const importQuery = z.object({
  dry_run: queryFlag.optional(),
  mapping: columnMapping<string>(['ignore'], '').optional(),
  sheet: line().optional(),
  decimal: oneOf(['point', 'comma']).optional(),
  date_order: oneOf(['day_first', 'month_first']).optional(),
});
export type ImportChoices = Omit<z.output<typeof importQuery>, 'dry_run'>;

const exportQuery = z.object({
  format: oneOf(['csv', 'xlsx']).default('csv'),
  template: queryFlag.optional().describe('A file to fill in, in place of what is there'),
});

export interface StockFileEndpoints {
  import: Endpoint & {
    method: 'POST';
    path: `/api/${string}/import`;
    access: Permission;
    query: typeof importQuery;
    upload: { maxBytes: number };
    response: typeof importSchema;
  };
  export: Endpoint & {
    method: 'GET';
    path: `/api/${string}/export`;
    access: Permission;
    query: typeof exportQuery;
    download: readonly string[];
  };
}

function endpointsOf(kind: StockFileKind, path: string, what: string, access: Permission): StockFileEndpoints {
  const fields = fieldsOf(kind);
  const mapping = columnMapping<string>(['ignore', ...fields], `{"0":"${fields[0]}","3":"ignore"}`).optional();
  return {
    import: {
      method: 'POST',
      path: `/api/${path}/import`,
      summary: `Import ${what} from CSV, TSV or XLSX, whole or not at all. Importing it again adds nothing`,
      access,
      query: importQuery.extend({ mapping }),
      upload: { maxBytes: STOCK_FILE_LIMITS.bytes },
      response: importSchema,
    },
    export: {
      method: 'GET',
      path: `/api/${path}/export`,
      summary: `A file of ${what} that imports again, or a template for one`,
      access: 'stock.read',
      query: exportQuery,
      download: Object.values(MENU_FILE_TYPES),
    },
  };
}

export const STOCK_FILES: Record<StockFileKind, StockFileEndpoints> = {
  ingredients: endpointsOf('ingredients', 'inventory/items', 'ingredients', 'stock.manage'),
  'opening-stock': endpointsOf(
    'opening-stock',
    'inventory/opening-stock',
    "the outlet's stock on hand",
    'stock.manage',
  ),
  recipes: endpointsOf('recipes', 'recipes', 'recipes', 'stock.manage'),
  suppliers: endpointsOf('suppliers', 'purchasing/suppliers', 'suppliers', 'purchasing.manage'),
};
