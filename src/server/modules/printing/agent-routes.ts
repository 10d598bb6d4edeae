import {
  enrolPrintAgent,
  exchangePrintJobs,
  getPrintAgent,
  revokePrintAgent,
  waitForPrintJobs,
} from '../../../protocol/routes/print-agent.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import { newToken } from '../../platform/auth/tokens.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { bareRoute, preparedRoute, type Route, route } from '../../platform/http/route.ts';
import { newId } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { agentOf, agentView, SEEN_EVERY_MS } from './agents.ts';
import { exchangeJobs, waitForJobs } from './dispatch.ts';
import { holdQueue, OUTLETS_CHANNEL, type Place } from './store.ts';

async function withoutAgent(scope: Scope, outletId: string): Promise<Place> {
  const place = await holdQueue(scope, outletId);
  await scope.delete('print_agents').where('outlet_id', '=', outletId).execute();
  scope.announce(OUTLETS_CHANNEL);
  return place;
}

async function noteSeen({ database }: Services, { tenantId, outletId, staffId }: Caller, nowMs: number): Promise<void> {
  const agent = await database.read(tenantId, (scope) => agentOf({ scope, outletId }));
  if ((agent?.last_seen_at ?? '') > instantOf(nowMs - SEEN_EVERY_MS)) return;
  await database.write(tenantId, (scope) =>
    scope
      .update('print_agents')
      .set({ last_seen_at: instantOf(nowMs) })
      .where('outlet_id', '=', outletId)
      .where('id', '=', staffId)
      .execute(),
  );
}

export const printAgentRoutes: Route[] = [
  route(getPrintAgent, ({ services, scope, caller: { outletId } }) => agentView(services, { scope, outletId })),

  preparedRoute(
    enrolPrintAgent,
    ({ services, caller }) => attempt(services, { enrol: caller.tenantId }),
    async ({ services, scope, caller: { outletId }, nowMs }) => {
      const place = await withoutAgent(scope, outletId);
      const { token, hash } = newToken('print_agent', scope.tenantId);
      const agent = { id: newId(), credential_hash: hash, created_at: instantOf(nowMs), last_seen_at: null };
      await scope.insert('print_agents', [{ outlet_id: outletId, ...agent }]).execute();
      return { ...(await agentView(services, place)), credential: token };
    },
  ),

  route(revokePrintAgent, async ({ services, scope, caller }) =>
    agentView(services, await withoutAgent(scope, caller.outletId)),
  ),

  bareRoute(exchangePrintJobs, async ({ services, caller, body, nowMs }) => {
    await noteSeen(services, caller, nowMs);
    return { deliveries: await exchangeJobs(services, caller, body.reports, body.take) };
  }),

  bareRoute(waitForPrintJobs, async ({ services, caller }) => ({ ready: await waitForJobs(services, caller) })),
];
