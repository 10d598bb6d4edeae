import type { PrintAgentView } from '../../../protocol/routes/print-agent.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Services } from '../../platform/services.ts';
import type { Place } from './store.ts';

/** An agent calls every few seconds, and not each call is worth a write. */
export const SEEN_EVERY_MS = 15_000;
const SILENT_AFTER_MS = 2 * SEEN_EVERY_MS;

export function agentOf({ scope, outletId }: Place): Promise<Rows['print_agents'] | undefined> {
  return scope.select('print_agents').selectAll().where('outlet_id', '=', outletId).executeTakeFirst();
}

/** The one rule for whether this server connects to an address that a restaurant typed. Anyone can open a demo. */
async function serverMayConnect({ selfHosted }: Services, { scope }: Place): Promise<boolean> {
  if (!selfHosted) return false;
  const tenant = await scope.shared
    .selectFrom('tenants')
    .select('demo_expires_at')
    .where('id', '=', scope.tenantId)
    .executeTakeFirst();
  return tenant?.demo_expires_at === null;
}

export async function agentView(services: Services, place: Place): Promise<PrintAgentView> {
  const [agent, mayConnect] = await Promise.all([agentOf(place), serverMayConnect(services, place)]);
  if (!agent) {
    return { printed_by: mayConnect ? 'server' : 'nobody', created_at: null, last_seen_at: null, online: mayConnect };
  }
  const { created_at, last_seen_at } = agent;
  const online = (last_seen_at ?? '') > instantOf(services.clock() - SILENT_AFTER_MS);
  return { printed_by: 'agent', created_at, last_seen_at, online };
}
