import { downloadReport, getReport } from '../../../protocol/routes/report-catalogue.ts';
import { bareRoute, type Route, reportRoute } from '../../platform/http/route.ts';
import { reportAsked } from './asked.ts';
import { expenseRoutes } from './expense-routes.ts';
import { downloadOf } from './files.ts';
import { scheduleRoutes } from './schedule-routes.ts';

export const insightRoutes: Route[] = [
  reportRoute(getReport, (call) => reportAsked(call, call.query)),

  bareRoute(downloadReport, (call) => {
    const { caller, query, nowMs } = call;
    return downloadOf(call, (scope) => reportAsked({ scope, caller, nowMs }, query));
  }),

  ...expenseRoutes,
  ...scheduleRoutes,
];
