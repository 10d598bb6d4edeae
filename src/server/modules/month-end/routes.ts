import { downloadMonthEnd, getMonthEnd, saveMonthEndSettings } from '../../../protocol/routes/month-end.ts';
import { bareRoute, type Call, type Route, route } from '../../platform/http/route.ts';
import { zipped } from './archive.ts';
import { gatherMonth, type Month } from './month.ts';
import { packFiles } from './pack.ts';
import { bookAsked, saveBookSettings } from './settings.ts';
import { monthView } from './view.ts';

function monthAsked({ services, caller, nowMs, query }: Call<typeof getMonthEnd>): Promise<Month> {
  return gatherMonth({ read: (work) => services.database.report(caller.tenantId, work), caller, nowMs }, query);
}

export const monthEndRoutes: Route[] = [
  bareRoute(getMonthEnd, async (call) => monthView(await monthAsked(call))),

  bareRoute(downloadMonthEnd, async (call) => {
    const month = await monthAsked(call);
    const { book, period } = month;
    const whose = book.gstin ? [book.gstin] : (book.here.settings.name.match(/\w+/g) ?? []).slice(0, 5);
    const fileName = `${['month-end', ...whose, period.from, period.to].join('-')}.zip`;
    return { contentType: 'application/zip', fileName, content: await zipped(packFiles(month)) };
  }),

  route(saveMonthEndSettings, async ({ scope, caller, query, body }) => {
    await saveBookSettings(scope, caller, await bookAsked(scope, caller, query.gstin), body);
    return { saved: true as const };
  }),
];
