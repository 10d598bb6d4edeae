import type { z } from 'zod';
import type { Currency } from '../../../domain/money/currency.ts';
import { getMenuSales, getSales } from '../../../protocol/routes/reports.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { type Route, reportRoute } from '../../platform/http/route.ts';
import { type DateRange, rangeOf } from '../books/day-totals.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { salesWithHistory } from './with-history.ts';

async function askedFor(
  scope: Scope,
  outletId: string,
  query: z.output<typeof getSales.query>,
): Promise<DateRange & { currency: Currency }> {
  return { ...rangeOf(query), currency: query.currency ?? (await loadSettings(scope, outletId)).currency };
}

export const analyticsRoutes: Route[] = [
  reportRoute(getSales, async ({ scope, caller: { outletId }, query }) => {
    const asked = await askedFor(scope, outletId, query);
    const sales = await salesWithHistory(scope, outletId, asked.currency);
    return { ...(await sales.summary(asked)), by_day: await sales.byDay(asked) };
  }),

  reportRoute(getMenuSales, async ({ scope, caller: { outletId }, query }) => {
    const asked = await askedFor(scope, outletId, query);
    const sales = await salesWithHistory(scope, outletId, asked.currency);
    return { currency: asked.currency, ...(await sales.items(asked)) };
  }),
];
