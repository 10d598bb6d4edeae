import { sql } from 'kysely';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import { addDays } from '../../../domain/outlet/business-date.ts';
import { type Dues, duesOf } from '../../../domain/purchasing/dues.ts';
import type { DuesView } from '../../../protocol/routes/suppliers.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { SUM_OF_AMOUNTS } from './entries.ts';
import type { Supplier } from './suppliers.ts';

export interface Account extends Dues {
  supplier: Supplier;
  balanceMinor: number;
  openingMinor: number;
  unbilledMinor: number;
}

/** For at most a page of suppliers. A delivery with no bill falls due by the supplier's terms, as its bill would. */
export async function accountsWith(
  scope: Scope,
  outletId: string,
  suppliers: readonly Supplier[],
  today: string,
): Promise<Account[]> {
  if (suppliers.length === 0) return [];
  const ids = suppliers.map(({ id }) => id);
  const [sums, unbilled, bills] = await Promise.all([
    scope
      .select('supplier_entries')
      .select(['supplier_id', 'kind', SUM_OF_AMOUNTS.as('amountMinor'), sql<string>`min(business_date)`.as('date')])
      .where('outlet_id', '=', outletId)
      .where('supplier_id', 'in', ids)
      .groupBy(['supplier_id', 'kind'])
      .execute(),
    scope
      .select('supplier_deliveries')
      .select(['id', 'supplier_id', 'business_date as date', 'cost_minor as amountMinor'])
      .where('outlet_id', '=', outletId)
      .where('bill_id', 'is', null)
      .where('supplier_id', 'in', ids)
      .where('reversed_at', 'is', null)
      .execute(),
    scope
      .select('supplier_bills')
      .select([
        'id',
        'supplier_id',
        'bill_date as date',
        'due_on as dueOn',
        sql<number>`total_minor - returned_minor`.as('amountMinor'),
      ])
      .where('outlet_id', '=', outletId)
      .where('supplier_id', 'in', ids)
      .where('reversed_at', 'is', null)
      .execute(),
  ]);
  return suppliers.map((supplier) => {
    const isOwn = ({ supplier_id }: { supplier_id: string | null }): boolean => supplier_id === supplier.id;
    const total = (rows: readonly { amountMinor: number }[]): number => sumBy(rows, (row) => row.amountMinor);
    const opening = sums.filter((row) => isOwn(row) && row.kind === 'opening').map((row) => ({ ...row, id: '' }));
    const deliveries = unbilled.filter(isOwn);
    const byTerms = [...opening, ...deliveries].map((debt) => ({
      ...debt,
      dueOn: addDays(debt.date, supplier.terms_days),
    }));
    const balanceMinor = total(sums.filter(isOwn));
    const dues = duesOf(balanceMinor, [...byTerms, ...bills.filter(isOwn)], today);
    return { ...dues, supplier, balanceMinor, openingMinor: total(opening), unbilledMinor: total(deliveries) };
  });
}

export function duesView({ supplier, bandsMinor, ...account }: Account): DuesView {
  const bands = Object.entries(bandsMinor).map(([band, minor]) => [band, toMajor(minor)]);
  return {
    id: supplier.id,
    name: supplier.name,
    balance: toMajor(account.balanceMinor),
    opening_balance: toMajor(account.openingMinor),
    unbilled: toMajor(account.unbilledMinor),
    overdue: toMajor(account.overdueMinor),
    ageing: Object.fromEntries(bands),
    oldest_unpaid: account.oldest,
  };
}
