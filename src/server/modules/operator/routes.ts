import type { Route } from '../../platform/http/route.ts';
import { outboxRoutes } from './outbox-routes.ts';
import { hostedRestaurantRoutes } from './restaurant-routes.ts';
import { operatorSignInRoutes } from './sign-in-routes.ts';

export const operatorRoutes: Route[] = [...operatorSignInRoutes, ...hostedRestaurantRoutes, ...outboxRoutes];
