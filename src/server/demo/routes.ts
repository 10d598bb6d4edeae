import { openDemo } from '../../protocol/routes/auth.ts';
import { startSession } from '../modules/accounts/sessions.ts';
import { attempt } from '../platform/auth/rate-limits.ts';
import { HOUR_MS } from '../platform/clock.ts';
import { NO_TENANT } from '../platform/database/database.ts';
import { Refusal, tooFast } from '../platform/http/refusal.ts';
import { bareRoute, type Route } from '../platform/http/route.ts';
import { newId } from '../platform/ids.ts';
import { seedDemo } from './seed.ts';

const MAX_DEMOS = 50;

export const demoRoutes: Route[] = [
  bareRoute(openDemo, async ({ services, address, headers, nowMs }) => {
    const { database } = services;
    if (!services.demo) throw new Refusal(403, 'demo_off', 'This server does not offer a demo restaurant');
    await attempt(services, { demo: address });
    const demos = await database.read(NO_TENANT, ({ shared }) =>
      shared.selectFrom('tenants').select('id').where('demo_expires_at', 'is not', null).limit(MAX_DEMOS).execute(),
    );
    if (demos.length >= MAX_DEMOS) throw tooFast('demo restaurants', HOUR_MS);

    const tenantId = newId();
    const { staffId } = await seedDemo(database, tenantId, nowMs);
    return database.write(tenantId, (scope) => startSession(scope, staffId, headers['user-agent'], nowMs));
  }),
];
