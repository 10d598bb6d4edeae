import { sql } from 'kysely';
import type { Counts } from '../../../domain/billing/plans.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { loadOutlets, loadSettings, outletNames } from '../outlets/outlets.ts';

const count = sql<number>`count(*)`.as('count');

/** Across every open outlet. A restaurant always has an owner, and that one is not counted. */
export async function countUse(scope: Scope): Promise<Counts> {
  const [tables, staff, outlets] = await Promise.all([
    scope.select('dining_tables').select(['outlet_id', count]).groupBy('outlet_id').execute(),
    scope.select('staff').select(count).where('removed_at', 'is', null).executeTakeFirstOrThrow(),
    loadOutlets(scope, null),
  ]);
  const open = new Set(outlets.filter(({ settings }) => !settings.closedAt).map(({ id }) => id));
  const tablesInUse = sumBy(tables, (row) => (open.has(row.outlet_id) ? row.count : 0));
  return { tables: tablesInUse, staff: staff.count - 1, outlets: open.size };
}

/** At the outlets where the caller works, by the calendar and in the currency of the one that they are in. */
export async function tradeThisMonth(
  scope: Scope,
  caller: Caller,
  nowMs: number,
): Promise<{ orders: number; revenueMinor: number; currency: Currency }> {
  const settings = await loadSettings(scope, caller.outletId);
  const outletIds = (await outletNames(scope, caller.outletIds)).map(({ id }) => id);
  const month = stampAt(nowMs, settings).businessDate.slice(0, 7);
  const inMonth = sql<boolean>`business_date between ${`${month}-01`} and ${`${month}-31`}`;
  const [orders, revenue] = await Promise.all([
    scope
      .select('orders')
      .select(count)
      .where('outlet_id', 'in', outletIds)
      .where(inMonth)
      .where('status', '!=', 'cancelled')
      .executeTakeFirstOrThrow(),
    scope
      .select('day_totals')
      .select(sql<number | null>`sum(case dimension when 'sales' then amount_minor else -amount_minor end)`.as('minor'))
      .where('outlet_id', 'in', outletIds)
      .where(inMonth)
      .where('currency', '=', settings.currency)
      .where('dimension', 'in', ['sales', 'credit'])
      .executeTakeFirstOrThrow(),
  ]);
  return { orders: orders.count, revenueMinor: revenue.minor ?? 0, currency: settings.currency };
}
