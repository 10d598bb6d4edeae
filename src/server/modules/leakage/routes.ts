import { getLeakage, listLeakageEvidence, NOT_KNOWN } from '../../../protocol/routes/leakage.ts';
import { type Route, reportRoute } from '../../platform/http/route.ts';
import { filterAsked } from '../sales-facts/asked.ts';
import { incidentsBehind, shiftIdOf } from './evidence.ts';
import { evidenceView, identities, leakageOf } from './report.ts';

export const leakageRoutes: Route[] = [
  reportRoute(getLeakage, async ({ scope, caller, query }) =>
    leakageOf(scope, await filterAsked(scope, caller, query)),
  ),

  reportRoute(listLeakageEvidence, async ({ scope, caller, query }) => {
    const staffId = query.staff_id === NOT_KNOWN ? '' : query.staff_id;
    const filter = { ...(await filterAsked(scope, caller, query)), kind: query.kind, staffId };
    const [page, identify] = await Promise.all([incidentsBehind(scope, filter, query), identities(scope)]);
    const items = page.items.map(async (one) => evidenceView(one, identify, await shiftIdOf(scope, one)));
    return { ...page, items: await Promise.all(items) };
  }),
];
