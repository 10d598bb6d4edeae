import {
  approveCount,
  askRecount,
  type CountView,
  discardCount,
  getCount,
  getCountSheet,
  listCounts,
  saveCountLines,
  startCount,
} from '../../../protocol/routes/counts.ts';
import { downloadUsage, getUsage, SHEET_TYPES } from '../../../protocol/routes/stock-usage.ts';
import { addWaste, getWasteSummary, listWaste, undoWaste, type WasteView } from '../../../protocol/routes/waste.ts';
import { writeSheet } from '../../platform/files/write-sheet.ts';
import { sliceOf } from '../../platform/http/paging.ts';
import { bareRoute, type Route, reportRoute, route } from '../../platform/http/route.ts';
import type { Request } from '../../workflows/counter.ts';
import { type OutletTx, withOutlet } from '../outlets/with-outlet.ts';
import { markForRecount, saveLines } from './lines.ts';
import { pageOfCounts } from './list.ts';
import { approve, discard, openCount } from './open-close.ts';
import { reviewOf } from './review.ts';
import { sheetOf } from './sheet.ts';
import { type Act, type Count, countView, findCount, namesOfStaff } from './store.ts';
import { usageReport, usageSheet } from './usage.ts';
import { recordWaste, reverseWaste, type Waste } from './waste.ts';
import { asLogged, summaryOf, wasteBetween, wasteViews } from './waste-log.ts';

type Work<Result> = (outlet: OutletTx, act: Act) => Promise<Result>;

function atOutlet<Result>({ scope, caller, nowMs }: Request, work: Work<Result>): Promise<Result> {
  return withOutlet(scope, caller.outletId, (outlet) => work(outlet, { staffId: caller.staffId, nowMs }));
}

async function onCount(call: Request, work: Work<Count>): Promise<CountView> {
  return countView(await atOutlet(call, work), await namesOfStaff(call.scope));
}

async function onWaste(call: Request, work: Work<Waste>): Promise<WasteView> {
  const [view] = await wasteViews(call.scope, [asLogged(await atOutlet(call, work))]);
  return view as WasteView;
}

export const countRoutes: Route[] = [
  reportRoute(listCounts, ({ scope, caller, query }) => pageOfCounts(scope, caller.outletId, query)),

  route(startCount, (call) => {
    const { place_id: placeId = null, category = null, blind } = call.body;
    return onCount(call, (outlet, act) => openCount(outlet, { placeId, category, blind }, act));
  }),

  reportRoute(getCountSheet, async ({ scope, caller, params }) =>
    sheetOf(scope, await findCount(scope, caller.outletId, params.id)),
  ),

  route(saveCountLines, (call) => onCount(call, (outlet, act) => saveLines(outlet, call.params.id, call.body, act))),

  reportRoute(getCount, async ({ scope, caller, params }) =>
    reviewOf(scope, await findCount(scope, caller.outletId, params.id)),
  ),

  route(askRecount, (call) => onCount(call, (outlet) => markForRecount(outlet, call.params.id, call.body.lines))),

  route(approveCount, async (call) =>
    reviewOf(
      call.scope,
      await atOutlet(call, (outlet, act) => approve(outlet, call.params.id, act, call.body.revision)),
    ),
  ),

  route(discardCount, (call) => onCount(call, (outlet, act) => discard(outlet, call.params.id, act))),

  route(addWaste, (call) => onWaste(call, (outlet, act) => recordWaste(outlet, call.body, act))),

  route(undoWaste, (call) => onWaste(call, (outlet, act) => reverseWaste(outlet, call.params.id, act))),

  reportRoute(listWaste, async ({ scope, caller, query }) => {
    const log = await wasteBetween(scope, caller.outletId, query);
    const { items, nextCursor } = sliceOf(
      query.reason ? log.filter(({ reason }) => reason === query.reason) : log,
      query,
    );
    return { items: await wasteViews(scope, items), nextCursor };
  }),

  reportRoute(getWasteSummary, async ({ scope, caller, query }) =>
    summaryOf(await wasteBetween(scope, caller.outletId, query)),
  ),

  reportRoute(getUsage, ({ scope, caller, query }) => usageReport(scope, caller.outletId, query)),

  // The file is written once the database has been let go.
  bareRoute(downloadUsage, async ({ services, caller, query }) => {
    const [{ from, to }, sheet] = await services.database.report(caller.tenantId, async (scope) => {
      const report = await usageReport(scope, caller.outletId, query);
      return [report, await usageSheet(scope, report)] as const;
    });
    const { format } = query;
    const content = await writeSheet(sheet, format);
    return { contentType: SHEET_TYPES[format], fileName: `stock-usage-${from}-${to}.${format}`, content };
  }),
];
