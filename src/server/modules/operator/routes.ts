import type { Route } from '../../platform/http/route.ts';
import { operatorSignInRoutes } from './sign-in-routes.ts';

export const operatorRoutes: Route[] = [...operatorSignInRoutes];
