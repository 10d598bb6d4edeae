import { getHealth } from '../../../protocol/routes/system.ts';
import { NO_TENANT } from '../../platform/database/database.ts';
import { bareRoute, type Route } from '../../platform/http/route.ts';

export const systemRoutes: Route[] = [
  bareRoute(getHealth, async ({ services }) => {
    await services.database.read(NO_TENANT, ({ shared }) =>
      shared.selectFrom('tenants').select('id').limit(1).execute(),
    );
    const { demo, selfHosted, trialDays, staffAppUrl } = services;
    return { status: 'ok' as const, demo, selfHosted, trialDays, staffAppUrl };
  }),
];
