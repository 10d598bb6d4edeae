import { VISITORS_RESTAURANT } from '../../domain/outlet/public-restaurant.ts';
import { listPublicMenu, openDemo } from '../../protocol/routes/demo.ts';
import { startSession } from '../modules/accounts/sessions.ts';
import { attempt } from '../platform/auth/rate-limits.ts';
import { sliceOf } from '../platform/http/paging.ts';
import { notFound, Refusal } from '../platform/http/refusal.ts';
import { bareRoute, type Route } from '../platform/http/route.ts';
import { newId } from '../platform/ids.ts';
import { deleteDemo } from './delete-demo.ts';
import { publicDemoMenu } from './public-menu.ts';
import { seedDemo } from './seed.ts';

export const demoRoutes: Route[] = [
  bareRoute(openDemo, async ({ services, address, headers, nowMs }) => {
    const { database } = services;
    if (!services.demo) throw new Refusal(403, 'demo_off', 'This server does not offer a demo restaurant');
    const uncount = await attempt(services, { demo: address });
    const tenantId = newId();
    try {
      const { staffId } = await seedDemo(services, tenantId, nowMs);
      return await database.write(tenantId, (scope) => startSession(scope, staffId, headers['user-agent'], nowMs));
    } catch (error) {
      // Half a demo would hold a place for a day, with nobody able to sign in to it.
      await Promise.allSettled([database.write(tenantId, deleteDemo), uncount()]);
      throw error;
    }
  }),

  bareRoute(listPublicMenu, async ({ params, query }) => {
    if (params.id !== VISITORS_RESTAURANT.id) throw notFound('A public menu for that restaurant');
    return sliceOf(publicDemoMenu(), query);
  }),
];
