import { type SqlBool, sql } from 'kysely';
import type { LedgerRecord } from '../../../domain/books/records.ts';
import type { Dimension, Total } from '../../../domain/books/totals.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import { fixedAccount, khataAccount } from '../../../domain/month-end/accounts.ts';
import type { Period } from '../../../domain/month-end/period.ts';
import type { CashMovement, KhataSum } from '../../../domain/month-end/vouchers.ts';
import { addDays } from '../../../domain/outlet/business-date.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { standingClose, turnsOfDay } from '../books/closes.ts';
import { totalsBetween } from '../books/day-totals.ts';
import { tracesBetween } from '../books/ledger.ts';
import { allAccounts } from '../credit-accounts/accounts.ts';

/** Sales less credit notes, and the tax within that. */
export interface Net {
  totalMinor: number;
  taxMinor: number;
}

export interface BusinessDay {
  date: string;
  /** Addenda included. */
  totals: Total[];
  net: Net;
  /** What its close printed, if one stands. */
  closed: Net | null;
}

function netOf(totals: readonly Total[], currency: Currency): Net {
  const sumOf = (dimension: Dimension, field: 'amountMinor' | 'extraMinor' = 'amountMinor'): number =>
    sumBy(totals, (total) => (total.currency === currency && total.dimension === dimension ? total[field] : 0));
  return { totalMinor: sumOf('sales') - sumOf('credit'), taxMinor: sumOf('tax') - sumOf('credit', 'extraMinor') };
}

/** Every date of the period, whether or not the outlet traded. */
export async function businessDays(
  scope: Scope,
  outletId: string,
  period: Period,
  currency: Currency,
): Promise<BusinessDay[]> {
  const days: BusinessDay[] = [];
  for (let date = period.from; date <= period.to; date = addDays(date, 1)) {
    const totals = await totalsBetween(scope, outletId, { from: date, to: date }, 'without items');
    const close = totals.length === 0 ? null : standingClose(await turnsOfDay(scope, outletId, date));
    days.push({ date, totals, net: netOf(totals, currency), closed: close && netOf(close.totals, currency) });
  }
  return days;
}

export async function cashMovements(
  scope: Scope,
  outletId: string,
  period: Period,
  currency: Currency,
): Promise<(CashMovement & { date: string })[]> {
  const rows = await tracesBetween(scope, outletId, period)
    .where(sql<SqlBool>`body like '%"drawer.move"%' and body not like '%"kind":"no_sale"%'`)
    .execute();
  return rows
    .sort((a, b) => a.sequence - b.sequence)
    .flatMap(({ body }) => {
      const record: LedgerRecord = JSON.parse(body);
      if (record.kind !== 'drawer' || record.act.type !== 'drawer.move' || record.currency !== currency) return [];
      const { kind, amountMinor, reason } = record.act.movement;
      return { date: record.businessDate, kind, amountMinor, reason };
    });
}

/** Unless they are `named`, all credit accounts go to one ledger. */
export async function khataSums(
  scope: Scope,
  outletId: string,
  { from, to }: Period,
  currency: Currency,
  named: boolean,
): Promise<(KhataSum & { date: string })[]> {
  const grouped = ['business_date', 'account_id', 'kind', 'method'] as const;
  const rows = await scope
    .select('credit_entries')
    .select(grouped)
    .select(sql<number>`cast(sum(amount_minor) as bigint)`.as('amountMinor'))
    .where('outlet_id', '=', outletId)
    .where('business_date', '>=', from)
    .where('business_date', '<=', to)
    .groupBy(grouped)
    .orderBy('account_id')
    .execute();
  const accounts = new Map((await allAccounts(scope)).map((account) => [account.id, account]));
  return rows.flatMap(({ business_date, account_id, kind, method, amountMinor }) => {
    const account = accounts.get(account_id);
    if (account?.currency !== currency) return [];
    const received = (kind === 'settlement' || kind === 'reversal') && method;
    const against = received || (kind === 'opening' ? 'opening' : 'bills');
    return {
      date: business_date,
      account: named ? khataAccount(account) : fixedAccount('khata'),
      against,
      amountMinor,
    };
  });
}
