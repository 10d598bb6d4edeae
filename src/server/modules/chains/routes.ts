import type { Route } from '../../platform/http/route.ts';
import { menuChangeRoutes } from './change-routes.ts';
import { comparisonRoutes } from './comparison-routes.ts';
import { outletMenuRoutes } from './menu-routes.ts';
import { outletChangeRoutes } from './outlet-routes.ts';

export const chainRoutes: Route[] = [
  ...outletChangeRoutes,
  ...outletMenuRoutes,
  ...menuChangeRoutes,
  ...comparisonRoutes,
];
