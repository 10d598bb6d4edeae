import { sql } from 'kysely';
import type { SalesFilter } from '../../../domain/insight/sales.ts';
import type { Scope } from '../../platform/database/scope.ts';

export interface GuestFigures {
  guests: number;
  visits: number;
  /** With tax, less what has been refunded since. */
  spendMinor: number;
}

export interface NewAndReturning {
  new: GuestFigures;
  returning: GuestFigures;
}

export interface RepeatGuests extends NewAndReturning {
  /** Guests who came more than once within the range. */
  cameAgain: number;
  /** Here a guest is new only on the date of their first visit. */
  byDay: (NewAndReturning & { date: string })[];
}

type Counted = GuestFigures & { isNew: number };

function sides(rows: readonly Counted[]): NewAndReturning {
  const side = (isNew: number): GuestFigures => {
    const { guests = 0, visits = 0, spendMinor = 0 } = rows.find((row) => row.isNew === isNew) ?? {};
    return { guests, visits, spendMinor };
  };
  return { new: side(1), returning: side(0) };
}

/**
 * Customers who came within a range. One is new if their first visit to these outlets, by any channel, is within it.
 * Orders with no phone number, and imported ones, have no customer.
 */
export async function repeatGuests(scope: Scope, filter: Omit<SalesFilter, 'source'>): Promise<RepeatGuests> {
  const { outletIds, from, to, currency, channel } = filter;
  if (outletIds.length === 0) return { ...sides([]), cameAgain: 0, byDay: [] };
  const everyVisit = scope
    .select('customer_orders')
    .select(['outlet_id', 'order_id', 'customer_id', 'business_date', 'currency', 'spend_minor'])
    .select(sql`min(business_date) over (partition by customer_id)`.as('first_date'))
    .where('outlet_id', 'in', outletIds)
    .where('is_visit', '=', 1)
    .where('business_date', '<=', to);
  const itsChannel = scope
    .select('orders')
    .select(sql`coalesce(orders.channel, 'staff')`.as('channel'))
    .where(sql<boolean>`orders.outlet_id = visit.outlet_id and orders.id = visit.order_id`);
  const { rows } = await sql<Counted & { date: string; cameAgain: number }>`
    with visits as (
      select customer_id, business_date, first_date, spend_minor from ${everyVisit} as visit
      where business_date >= ${from} and currency = ${currency} ${channel ? sql`and ${itsChannel} = ${channel}` : sql``}
    ), guests as (
      select count(*) as visits, sum(spend_minor) as spend, min(first_date) as first_date from visits group by customer_id
    )
    select business_date as date, case when business_date = first_date then 1 else 0 end as "isNew",
      count(distinct customer_id) as guests, count(*) as visits, sum(spend_minor) as "spendMinor", 0 as "cameAgain"
    from visits group by 1, 2
    union all
    select '', case when first_date >= ${from} then 1 else 0 end,
      count(*), sum(visits), sum(spend), sum(case when visits > 1 then 1 else 0 end)
    from guests group by 2
    order by 1`.execute(scope.shared);
  const byDate = new Map<string, typeof rows>();
  for (const row of rows) byDate.set(row.date, [...(byDate.get(row.date) ?? []), row]);
  const whole = byDate.get('') ?? [];
  byDate.delete('');
  return {
    ...sides(whole),
    cameAgain: whole.reduce((count, row) => count + row.cameAgain, 0),
    byDay: [...byDate].map(([date, counted]) => ({ date, ...sides(counted) })),
  };
}
