import {
  fieldsOf,
  labelOf,
  STOCK_FILE_KINDS,
  STOCK_FILE_LIMITS,
  type StockFileKind,
} from '../../../domain/stock-files/fields.ts';
import { MENU_FILE_TYPES } from '../../../protocol/routes/menu-files.ts';
import { STOCK_FILES, type StockImport } from '../../../protocol/routes/stock-files.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import { FileError } from '../../platform/files/file-error.ts';
import { createNotes } from '../../platform/files/notes.ts';
import type { SheetFormat, SheetToWrite } from '../../platform/files/write-sheet.ts';
import { fieldRefusal } from '../../platform/http/refusal.ts';
import { bareRoute, preparedRoute, type Route } from '../../platform/http/route.ts';
import type { Request } from '../../workflows/counter.ts';
import { lockTenant } from '../outlets/with-outlet.ts';
import { EXPORTERS, type ExportRow } from './exports.ts';
import { planIngredients } from './import-ingredients.ts';
import { planOpeningStock } from './import-opening-stock.ts';
import { planRecipes } from './import-recipes.ts';
import { planSuppliers } from './import-suppliers.ts';
import { readInWorker, writeInWorker } from './in-worker.ts';
import type { Entry, Planner } from './plan.ts';
import { plainly } from './quantities.ts';
import type { StockFile } from './reading/read-stock-file.ts';

const PLANNERS: Record<StockFileKind, Planner> = {
  ingredients: planIngredients,
  'opening-stock': planOpeningStock,
  recipes: planRecipes,
  suppliers: planSuppliers,
};

async function importFile(
  kind: StockFileKind,
  request: Request,
  file: StockFile,
  dryRun: boolean,
): Promise<StockImport> {
  const { sheets, sheet, columns, needs } = file;
  const lacking = needs.map((field) => labelOf(kind, field)).join(', ');
  const advice = `No column was found for: ${lacking}. Head the columns so, or say which they are with mapping.`;
  if (lacking && !dryRun) throw fieldRefusal(422, 'mapping', 'columns_not_found', advice);

  await lockTenant(request.scope);
  const notes = createNotes();
  const { entries, carryOut } = await PLANNERS[kind](request, file, notes).catch((error) => {
    throw error instanceof FileError ? fieldRefusal(error.status, error.field, error.code, error.message) : error;
  });
  const count = (action: Entry['action']): number => entries.filter((entry) => entry.action === action).length;
  if (!dryRun && count('unchanged') < entries.length) await carryOut();
  const { skipped, warnings } = notes.result();
  return {
    dry_run: dryRun,
    created: count('create'),
    updated: count('update'),
    unchanged: count('unchanged'),
    skipped: skipped.slice(0, STOCK_FILE_LIMITS.skippedListed),
    skipped_count: skipped.length,
    warnings: lacking ? [advice] : [...file.warnings, ...warnings],
    sheets,
    sheet,
    columns,
    needs,
    preview: entries.slice(0, STOCK_FILE_LIMITS.previewed),
  };
}

function sheetOf(kind: StockFileKind, rows: readonly ExportRow[], format: SheetFormat): SheetToWrite {
  const fields = fieldsOf(kind);
  const cell = (value: ExportRow['unit'] = null): string | number | null =>
    typeof value === 'number' && format === 'csv' ? plainly(value) : value || (value === 0 ? 0 : null);
  return {
    name: kind.replace('-', ' ').replace(/^./, (first) => first.toUpperCase()),
    header: fields.map((field) => labelOf(kind, field)),
    rows: rows.map((row) => fields.map((field) => cell(row[field]))),
  };
}

export const stockFileRoutes: Route[] = STOCK_FILE_KINDS.flatMap((kind) => [
  preparedRoute(
    STOCK_FILES[kind].import,
    async ({ services, caller, body, query: choices }) => {
      await attempt(services, { import: caller.tenantId });
      return readInWorker({ kind, bytes: body, choices });
    },
    (call, file) => importFile(kind, call, file, call.query.dry_run ?? false),
  ),

  bareRoute(STOCK_FILES[kind].export, async ({ services, caller, query: { format, template = false } }) => {
    const rows = await services.database.report(caller.tenantId, (scope) =>
      EXPORTERS[kind](scope, caller.outletId, template),
    );
    return {
      contentType: MENU_FILE_TYPES[format],
      content: await writeInWorker({ sheet: sheetOf(kind, rows, format), format }),
      fileName: `${kind}${template ? '-template' : ''}.${format}`,
    };
  }),
]);
