import type { FastifyInstance } from 'fastify';
import { demoRoutes } from './demo/routes.ts';
import { profileRoutes } from './modules/accounts/profile-routes.ts';
import { signInRoutes } from './modules/accounts/sign-in-routes.ts';
import { deviceRoutes } from './modules/devices/routes.ts';
import { categoryRoutes } from './modules/menu/category-routes.ts';
import { menuFileRoutes } from './modules/menu/import/routes.ts';
import { menuItemRoutes } from './modules/menu/item-routes.ts';
import { optionGroupRoutes } from './modules/menu/option-group-routes.ts';
import { pictureRoutes } from './modules/menu/picture-routes.ts';
import { orderRoutes } from './modules/orders/routes.ts';
import { outletRoutes } from './modules/outlets/routes.ts';
import { paymentRoutes } from './modules/payments/routes.ts';
import { analyticsRoutes } from './modules/reports/analytics-routes.ts';
import { dayRoutes } from './modules/reports/day-routes.ts';
import { reviewRoutes } from './modules/review/routes.ts';
import { staffRoutes } from './modules/staff/routes.ts';
import { systemRoutes } from './modules/system/routes.ts';
import { tableRoutes } from './modules/tables/routes.ts';
import { MINUTE_MS } from './platform/clock.ts';
import { createApp, type HttpOptions } from './platform/http/create-app.ts';
import type { Services } from './platform/services.ts';
import { eventStreams } from './sync/event-streams.ts';
import { syncRoutes } from './sync/routes.ts';
import { tidyUp } from './workflows/tidy-up.ts';

const TIDY_INTERVAL_MS = 15 * MINUTE_MS;

/** The whole server, not yet listening. Closing it finishes the requests under way; the database is the caller's. */
export async function createServer(services: Services, options: HttpOptions): Promise<FastifyInstance> {
  const streams = eventStreams(services.database);
  const routes = [
    systemRoutes,
    signInRoutes,
    profileRoutes,
    demoRoutes,
    outletRoutes,
    tableRoutes,
    menuItemRoutes,
    categoryRoutes,
    optionGroupRoutes,
    pictureRoutes,
    menuFileRoutes,
    orderRoutes,
    paymentRoutes,
    analyticsRoutes,
    dayRoutes,
    staffRoutes,
    deviceRoutes,
    reviewRoutes,
    syncRoutes(streams),
  ];
  const app = await createApp(services, routes.flat(), options);

  const tidying = setInterval(() => {
    tidyUp(services).catch((error) => app.log.error({ err: error }, 'tidying up failed'));
  }, TIDY_INTERVAL_MS).unref();
  app.addHook('preClose', async () => {
    clearInterval(tidying);
    streams.endAll();
  });
  return app;
}
