import type { z } from 'zod';
import type { SalesFilter } from '../../../domain/insight/sales.ts';
import type { salesQuery } from '../../../protocol/routes/insight.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { rangeOf } from '../books/day-totals.ts';
import { loadOutlets, outletAmong } from '../outlets/outlets.ts';

/** The filter that a report's query asks for, kept to the outlets where the caller works. */
export async function filterAsked(
  scope: Scope,
  caller: Caller,
  query: z.output<typeof salesQuery>,
): Promise<SalesFilter> {
  const allowed = await loadOutlets(scope, caller.outletIds);
  const named = query.outlet_ids?.split(',') ?? [caller.outletId];
  const outlets =
    query.outlet_ids === 'all'
      ? allowed
      : [...new Set(named)].map((id) => outletAmong(allowed, caller, id, 'outlet_ids'));
  const main =
    outlets.find(({ id }) => id === caller.outletId) ?? outlets[0] ?? outletAmong([], caller, '', 'outlet_ids');
  return {
    outletIds: outlets.map(({ id }) => id),
    ...rangeOf(query),
    currency: query.currency ?? main.settings.currency,
    channel: query.channel,
    source: query.source,
  };
}
