import type { Route } from '../../platform/http/route.ts';
import { operatorEnquiryRoutes } from './operator-routes.ts';
import { visitorRoutes } from './visitor-routes.ts';

export const enquiryRoutes: Route[] = [...visitorRoutes, ...operatorEnquiryRoutes];
