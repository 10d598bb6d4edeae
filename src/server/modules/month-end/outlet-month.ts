import { groupBy } from '../../../domain/floor/group-by.ts';
import type { Currency } from '../../../domain/money/currency.ts';
import { type NumberRange, numberAt, type Run, rangesOf } from '../../../domain/month-end/numbers.ts';
import { isWithin, type Period } from '../../../domain/month-end/period.ts';
import { nothingSorted, type Sorted, sortDocument } from '../../../domain/month-end/sort-documents.ts';
import {
  cashVouchers,
  khataVouchers,
  purchaseVouchers,
  salesVouchers,
  takingsVouchers,
  type Voucher,
} from '../../../domain/month-end/vouchers.ts';
import { can } from '../../../domain/staff/permissions.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { counterBefore } from '../books/ledger.ts';
import type { Outlet } from '../outlets/outlets.ts';
import { purchaseEntries } from '../purchasing/entries.ts';
import { countOpenMatters } from '../review/matters.ts';
import { type BusinessDay, businessDays, cashMovements, khataSums } from './days.ts';
import { documentsAround, type Read } from './documents.ts';
import { type Book, keepsJournalIn } from './settings.ts';

export interface Asked {
  read: Read;
  caller: Caller;
  nowMs: number;
  book: Book;
  period: Period;
  currency: Currency;
}

export interface OutletMonth
  extends Outlet,
    Pick<Sorted, 'filed' | 'ofCompanies' | 'misnumbered' | 'lateNotes' | 'opening' | 'closing' | 'otherGstins'> {
  days: BusinessDay[];
  ranges: NumberRange[];
  openReviews: number;
  vouchers: Voucher[];
}

/** For an outlet that has another GSTIN now, or none. */
export async function printedUnder({ read, book, period }: Asked, outlet: Outlet): Promise<boolean> {
  if (book.gstin === null) return outlet.id === book.id;
  for await (const { gstin, date } of documentsAround(
    read,
    { ...outlet, head: Number.MAX_SAFE_INTEGER },
    period,
    book.gstin,
  )) {
    if (gstin === book.gstin && isWithin(date, period)) return true;
  }
  return false;
}

async function numberRanges(scope: Scope, runs: readonly Run[]): Promise<NumberRange[]> {
  const placed = [];
  for (const run of runs) placed.push({ ...run, before: await counterBefore(scope, numberAt(run, run.first)) });
  return rangesOf(placed);
}

function byDate<Item extends { date: string }>(items: readonly Item[]): Map<string, Item[]> {
  return groupBy(items, ({ date }) => date);
}

export async function outletMonth(asked: Asked, outlet: Outlet): Promise<OutletMonth> {
  const { read, caller, book, period, currency } = asked;
  const { id } = outlet;
  // Purchases are in the currency that the outlet has now.
  const hasPurchases = can(caller, 'stock.read') && outlet.settings.currency === currency;
  const { head, days, movements, khata, purchases, openReviews } = await read(async (scope) => ({
    head: await scope
      .select('outlets')
      .select(['series', 'ledger_sequence'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow(),
    days: await businessDays(scope, id, period, currency),
    movements: byDate(await cashMovements(scope, id, period, currency)),
    khata: byDate(await khataSums(scope, id, period, currency, can(caller, 'accounts.read'))),
    purchases: byDate(hasPurchases ? await purchaseEntries(scope, id, period.from, period.to) : []),
    openReviews: await countOpenMatters(scope, id),
  }));

  const sorted = nothingSorted();
  for await (const document of documentsAround(read, { ...outlet, head: head.ledger_sequence }, period)) {
    if (document.currency === currency) sortDocument(sorted, document, period, book.gstin);
  }
  const { runs, consumers, apart, ...kept } = sorted;
  const ranges = await read((scope) => numberRanges(scope, [...runs.values()].flat()));

  const apartOn = groupBy(apart, ({ businessDate }) => businessDate);
  const vouchers = (keepsJournalIn(book, outlet) ? days : []).flatMap(({ date, totals }) => {
    const day = { date, code: head.series };
    return [
      ...salesVouchers(day, consumers.get(date) ?? { supplies: [], totalMinor: 0 }, apartOn.get(date) ?? []),
      ...takingsVouchers(
        day,
        totals.filter((total) => total.currency === currency),
      ),
      ...khataVouchers(day, khata.get(date) ?? []),
      ...cashVouchers(day, movements.get(date) ?? []),
      ...purchaseVouchers(day, purchases.get(date) ?? []),
    ];
  });
  return { ...outlet, ...kept, days, ranges, openReviews, vouchers };
}
