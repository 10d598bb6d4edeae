import { listMarkedDays, markDays, unmarkDays, updateMarkedDays } from '../../../protocol/routes/forecast.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { newId } from '../../platform/ids.ts';
import { withOutlet } from '../outlets/with-outlet.ts';
import { marksOf, markView, saveMark } from './marks.ts';

// Marks need no add-on, so that a restaurant which takes it up again has lost none.
export const markRoutes: Route[] = [
  route(listMarkedDays, async ({ scope, caller, query: { limit, cursor = '' } }) => {
    const marks = (await marksOf(scope, caller.outletId)).filter(({ from }) => from >= cursor);
    return { items: marks.slice(0, limit).map(markView), nextCursor: marks[limit]?.from ?? null };
  }),

  route(markDays, ({ scope, caller, body: { from, to = from, name, kind, change_percent: changePercent = null } }) =>
    withOutlet(scope, caller.outletId, (outlet) =>
      saveMark(outlet, { id: newId(), from, to, name, kind, changePercent }),
    ),
  ),

  route(updateMarkedDays, ({ scope, caller, params, body }) =>
    withOutlet(scope, caller.outletId, async (outlet) => {
      const mark = (await marksOf(scope, outlet.id)).find(({ id }) => id === params.id);
      if (!mark) throw notFound('That marked day');
      const { from = mark.from, to = mark.to, name = mark.name, kind = mark.kind } = body;
      const { change_percent: changePercent = kind === 'closed' ? null : mark.changePercent } = body;
      return saveMark(outlet, { id: mark.id, from, to, name, kind, changePercent });
    }),
  ),

  route(unmarkDays, async ({ scope, caller, params: { id } }) => {
    const own = scope.delete('marked_days').where('outlet_id', '=', caller.outletId).where('id', '=', id);
    if (!(await own.returning('id').executeTakeFirst())) throw notFound('That marked day');
    return { id, deleted: true as const };
  }),
];
