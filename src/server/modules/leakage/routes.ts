import type { LeakKind } from '../../../domain/leakage/kinds.ts';
import {
  downloadLeakage,
  downloadLeakageEvidence,
  getLeakage,
  listLeakageEvidence,
  NOT_KNOWN,
} from '../../../protocol/routes/leakage.ts';
import { bareRoute, type Route, reportRoute } from '../../platform/http/route.ts';
import { downloadOf } from '../insight/files.ts';
import { filterAsked } from '../sales-facts/asked.ts';
import { type EvidenceFilter, incidentsBehind, shiftIdOf } from './evidence.ts';
import { printableEvidence, printableLeakage } from './files.ts';
import { evidenceView, identities, leakageOf } from './report.ts';
import type { StaffFilter } from './sums.ts';

function narrowed(
  filter: StaffFilter,
  { kind, staff_id }: { kind: LeakKind; staff_id?: string | undefined },
): EvidenceFilter {
  return { ...filter, kind, staffId: staff_id === NOT_KNOWN ? '' : staff_id };
}

export const leakageRoutes: Route[] = [
  reportRoute(getLeakage, async ({ scope, caller, query }) =>
    leakageOf(scope, await filterAsked(scope, caller, query)),
  ),

  reportRoute(listLeakageEvidence, async ({ scope, caller, query }) => {
    const filter = narrowed(await filterAsked(scope, caller, query), query);
    const [page, identify] = await Promise.all([incidentsBehind(scope, filter, query), identities(scope)]);
    const items = page.items.map(async (one) => evidenceView(one, identify, await shiftIdOf(scope, one)));
    return { ...page, items: await Promise.all(items) };
  }),

  bareRoute(downloadLeakage, (call) =>
    downloadOf(call, async (scope) => printableLeakage(scope, await filterAsked(scope, call.caller, call.query))),
  ),

  bareRoute(downloadLeakageEvidence, (call) =>
    downloadOf(call, async (scope) =>
      printableEvidence(scope, narrowed(await filterAsked(scope, call.caller, call.query), call.query)),
    ),
  ),
];
