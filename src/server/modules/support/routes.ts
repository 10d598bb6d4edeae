import type { Route } from '../../platform/http/route.ts';
import { deskRoutes } from './desk-routes.ts';
import { restaurantChatRoutes } from './restaurant-routes.ts';

export const supportRoutes: Route[] = [...restaurantChatRoutes, ...deskRoutes];
