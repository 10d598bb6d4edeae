import { DAY_MS } from '../../../domain/durations.ts';
import { addDays, stampAt } from '../../../domain/outlet/business-date.ts';
import { can } from '../../../domain/staff/permissions.ts';
import { getKitchenTimes, getWaiters, MAX_KITCHEN_TIMES_DAYS } from '../../../protocol/routes/kitchen.ts';
import { rightsOf, worksAt } from '../../platform/auth/caller.ts';
import { badInput } from '../../platform/http/refusal.ts';
import { type Route, reportRoute, route } from '../../platform/http/route.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { everyoneEver } from '../staff/staff.ts';
import { kitchenTimes } from './kitchen-times.ts';

export const kitchenRoutes: Route[] = [
  reportRoute(getKitchenTimes, async ({ scope, caller: { outletId }, query, nowMs }) => {
    const settings = await loadSettings(scope, outletId);
    const { to = stampAt(nowMs, settings).businessDate, from = addDays(to, -6) } = query;
    if (from > to) throw badInput('from', 'The range must not start after it ends');
    if (Date.parse(to) - Date.parse(from) >= MAX_KITCHEN_TIMES_DAYS * DAY_MS) {
      throw badInput('from', `Choose at most ${MAX_KITCHEN_TIMES_DAYS} days`);
    }
    return kitchenTimes(scope, [{ id: outletId, settings }], { from, to });
  }),

  route(getWaiters, async ({ scope, caller: { outletId } }) => {
    const waiters = (await everyoneEver(scope)).filter(
      (one) => worksAt(one, outletId) && can(rightsOf(one), 'orders.take'),
    );
    return { waiters: waiters.map(({ id, name }) => ({ id, name })) };
  }),
];
