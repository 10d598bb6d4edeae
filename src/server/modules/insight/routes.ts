import { downloadReport, getReport } from '../../../protocol/routes/report-catalogue.ts';
import { bareRoute, type Route, reportRoute } from '../../platform/http/route.ts';
import { reportAsked } from './asked.ts';
import { expenseRoutes } from './expense-routes.ts';
import { reportFile } from './files.ts';
import { scheduleRoutes } from './schedule-routes.ts';

export const insightRoutes: Route[] = [
  reportRoute(getReport, (call) => reportAsked(call, call.query)),

  bareRoute(downloadReport, async ({ services: { database, log }, caller, query, nowMs }) => {
    const report = await database.report(caller.tenantId, (scope) => reportAsked({ scope, caller, nowMs }, query));
    return reportFile(report, query.format, { nowMs, log });
  }),

  ...expenseRoutes,
  ...scheduleRoutes,
];
