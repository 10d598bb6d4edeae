import { toMajor } from '../../../domain/money/codec.ts';
import { type GuestsView, getRepeatGuests, getSalesBy, listBillsBehind } from '../../../protocol/routes/insight.ts';
import { type Route, reportRoute } from '../../platform/http/route.ts';
import { filterAsked } from './asked.ts';
import { entriesBehind } from './behind.ts';
import { type GuestFigures, type NewAndReturning, repeatGuests } from './guests.ts';
import { waiterNames } from './names.ts';
import { salesBy } from './sales-by.ts';
import { billView, keyIn, reportView } from './view.ts';

function guestsView({ guests, visits, spendMinor }: GuestFigures): GuestsView['new'] {
  return { guests, visits, spend: toMajor(spendMinor) };
}

function bothViews(both: NewAndReturning): Pick<GuestsView, 'new' | 'returning'> {
  return { new: guestsView(both.new), returning: guestsView(both.returning) };
}

export const salesFactRoutes: Route[] = [
  reportRoute(getSalesBy, async ({ scope, caller, query }) =>
    reportView(await salesBy(scope, query.by, await filterAsked(scope, caller, query))),
  ),

  reportRoute(listBillsBehind, async ({ scope, caller, query }) => {
    const figure = { dimension: query.by, key: keyIn(query.key) };
    const page = await entriesBehind(scope, figure, await filterAsked(scope, caller, query), query);
    const names = await waiterNames(scope);
    return { ...page, items: page.items.map((entry) => billView(entry, names)) };
  }),

  reportRoute(getRepeatGuests, async ({ scope, caller, query }) => {
    const filter = await filterAsked(scope, caller, query);
    const guests = await repeatGuests(scope, filter);
    return {
      currency: filter.currency,
      ...bothViews(guests),
      came_again: guests.cameAgain,
      by_day: guests.byDay.map((day) => ({ date: day.date, ...bothViews(day) })),
    };
  }),
];
