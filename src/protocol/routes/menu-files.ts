import { z } from 'zod';
import { MENU_FIELDS } from '../../domain/menu/import-fields.ts';
import { DIETS } from '../../domain/menu/menu.ts';
import { columnMapping } from '../column-mapping.ts';
import { endpoint } from '../endpoint.ts';
import { line, money, oneOf, queryFlag } from '../fields.ts';
import { master } from './menu.ts';

export const MAX_IMPORT_BYTES = 50 * 1024 * 1024;

const importSchema = z.object({
  dry_run: z.boolean(),
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  skipped: z.array(z.object({ row: z.int(), reason: z.string() })),
  warnings: z.array(z.string()),
  sheets: z.array(z.string()),
  sheet: z.string().nullable(),
  columns: z.array(
    z.object({ index: z.int(), header: z.string(), field: z.enum(MENU_FIELDS), samples: z.array(z.string()) }),
  ),
  preview: z
    .array(
      z.object({
        row: z.int(),
        action: z.enum(['create', 'update', 'unchanged']),
        name: z.string(),
        category: z.string(),
        diet: z.enum(DIETS).nullable(),
        portions: z.array(z.object({ name: z.string(), price: money })),
      }),
    )
    .describe('The first 500 items'),
});
export type MenuImport = z.output<typeof importSchema>;

export const importMenu = endpoint({
  method: 'POST',
  path: '/api/menu/import',
  summary: 'Import a CSV, TSV or XLSX menu, whole or not at all. Importing it again adds nothing',
  access: 'menu.manage',
  query: z.object({
    dry_run: queryFlag.optional(),
    mapping: columnMapping(MENU_FIELDS, '{"0":"name","3":"price"}').optional(),
    sheet: line().optional(),
    decimal: oneOf(['point', 'comma']).optional(),
  }),
  upload: { maxBytes: MAX_IMPORT_BYTES },
  response: importSchema,
});

export const MENU_FILE_TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
} as const;

export const exportMenu = endpoint({
  method: 'GET',
  path: '/api/menu/export',
  summary: "This outlet's menu, or the master, as a file that imports again",
  access: 'menu.manage',
  query: z.object({ format: oneOf(['csv', 'xlsx']).default('csv'), master }),
  download: Object.values(MENU_FILE_TYPES),
});
