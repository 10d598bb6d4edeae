import type { Route } from '../../platform/http/route.ts';
import { deliveryRoutes } from './delivery-routes.ts';
import { orderRoutes } from './order-routes.ts';
import { supplierRoutes } from './supplier-routes.ts';

export const purchasingRoutes: Route[] = [...supplierRoutes, ...orderRoutes, ...deliveryRoutes];
