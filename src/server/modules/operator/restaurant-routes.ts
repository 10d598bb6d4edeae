import {
  getHostedRestaurant,
  getOverview,
  type HostedRestaurant,
  listHostedRestaurants,
} from '../../../protocol/routes/operator.ts';
import { NO_TENANT } from '../../platform/database/database.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { bareRoute, type Route } from '../../platform/http/route.ts';
import { overviewOf } from './overview.ts';
import { describeRestaurant, findTenant, pageOfTenants } from './restaurants.ts';

export const hostedRestaurantRoutes: Route[] = [
  bareRoute(getOverview, ({ services, nowMs }) =>
    services.database.report(NO_TENANT, (scope) => overviewOf(scope, nowMs)),
  ),

  bareRoute(listHostedRestaurants, async ({ services: { database }, query, nowMs }) => {
    const { items: tenants, nextCursor } = await database.report(NO_TENANT, (scope) => pageOfTenants(scope, query));
    const items: HostedRestaurant[] = [];
    // One at a time, so that a long page takes one connection from the tills and not all of them.
    for (const tenant of tenants) {
      items.push(await database.read(tenant.id, (scope) => describeRestaurant(scope, tenant, nowMs)));
    }
    return { items, nextCursor };
  }),

  bareRoute(getHostedRestaurant, ({ services, params: { id }, nowMs }) =>
    services.database.read(id, async (scope) => {
      const tenant = await findTenant(scope, id);
      if (!tenant) throw notFound('That restaurant');
      return describeRestaurant(scope, tenant, nowMs);
    }),
  ),
];
