import { noted } from '../../../domain/audit/entry.ts';
import { importSales, listSalesImports, undoSalesImport } from '../../../protocol/routes/history.ts';
import { pageOf } from '../../platform/http/paging.ts';
import { clash, notFound } from '../../platform/http/refusal.ts';
import { bareRoute, type Route, route } from '../../platform/http/route.ts';
import { recordEvent } from '../audit/record.ts';
import { lockTenant } from '../outlets/with-outlet.ts';
import { hideHistory } from '../sales-facts/history.ts';
import { importSalesFile } from './import-sales.ts';
import { abandonedBefore, viewOf, watchOver } from './imports.ts';

export const historyRoutes: Route[] = [
  bareRoute(importSales, importSalesFile),

  route(listSalesImports, async ({ scope, caller, query: { limit, cursor }, nowMs }) => {
    const rows = await scope
      .select('sales_imports')
      .selectAll()
      .where('outlet_id', '=', caller.outletId)
      .where('state', '!=', 'abandoned')
      .where((row) => row('state', '!=', 'running').or('touched_at', '>=', abandonedBefore(nowMs)))
      .$if(cursor !== undefined, (query) => query.where('id', '<', cursor ?? ''))
      .orderBy('id', 'desc')
      .limit(limit + 1)
      .execute();
    return pageOf(rows, limit, ({ id }) => id, viewOf);
  }),

  route(undoSalesImport, async (call) => {
    const { scope, caller, params } = call;
    await lockTenant(scope);
    const imports = scope.select('sales_imports').selectAll().where('outlet_id', '=', caller.outletId);
    const row = await imports.where('id', '=', params.id).executeTakeFirst();
    if (!row || row.state === 'abandoned') throw notFound('That import');
    if (row.state === 'running')
      throw clash('id', 'import_running', 'This import has not finished. Undo it once it has');
    if (row.state === 'done') {
      await scope.update('sales_imports').set({ state: 'undone' }).where('id', '=', row.id).execute();
      await Promise.all([hideHistory(scope, row.id), watchOver(scope, row.id)]);
      const particulars = noted({ File: row.file_name, Dates: `${row.from_date} to ${row.to_date}` });
      await recordEvent(call, {
        kind: 'sales',
        action: 'Undid an import of sales',
        particulars,
        outletId: row.outlet_id,
      });
    }
    return viewOf({ ...row, state: 'undone' });
  }),
];
