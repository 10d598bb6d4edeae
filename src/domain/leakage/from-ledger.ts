import { isStaffMeal } from '../bill/calculate-bill.ts';
import { exceptionsOf } from '../books/exceptions.ts';
import type { LedgerRecord } from '../books/records.ts';
import type { NewCount } from '../drawer/shift.ts';
import { DIRECTION } from '../drawer/tally.ts';
import { sumBy } from '../money/arithmetic.ts';
import type { Order } from '../order/order.ts';
import type { Incident, LeakSums } from './incident.ts';
import type { LeakKind } from './kinds.ts';

function kindOf(record: LedgerRecord): LeakKind | null {
  if (record.kind === 'void') return record.void.afterCooking ? 'cooked_void' : null;
  if (record.kind === 'invoice') return isStaffMeal(record.invoice.discount) ? null : 'discount';
  if (record.kind === 'drawer') return 'no_sale';
  return record.kind === 'reprint' ? 'reprint' : null;
}

/** Those of a day close's exceptions that leakage is about, and what a drawer was over or short. */
export function incidentsOf(record: LedgerRecord, order: Order | undefined): Incident[] {
  const where = {
    businessDate: record.businessDate,
    orderId: record.parked ? null : record.orderId,
    ...(record.kind === 'drawer' && { act: { id: record.id, drawer: record.act.drawer } }),
  };
  if (record.kind === 'drawer' && record.act.type === 'drawer.close' && record.ending?.varianceMinor) {
    const { staffId, approvedBy, drawer, explanation: reason } = record.act;
    const { at, varianceMinor: amountMinor } = record.ending;
    const subject = `Drawer ${drawer} was ${amountMinor < 0 ? 'short' : 'over'}`;
    const { currency } = record;
    return [{ ...where, kind: 'cash_variance', staffId, approvedBy, at, currency, amountMinor, subject, reason }];
  }
  const kind = kindOf(record);
  if (!kind) return [];
  return exceptionsOf(record, order).flatMap((exception) => {
    const { staffId, approvedBy, at, currency, reason, earnedMinor = 0 } = exception;
    const amountMinor = exception.amountMinor - earnedMinor;
    if (kind === 'discount' && amountMinor === 0) return [];
    const subject = exception.kind === 'complimentary' ? `${exception.subject}, free` : exception.subject;
    return { ...where, kind, staffId, approvedBy, at, currency, amountMinor, subject, reason };
  });
}

/** Whether its person had done the same to its order before. Cancelling an order voids each dish at one instant. */
function isRepeat(record: LedgerRecord, order: Order | undefined): boolean {
  if (record.kind === 'reprint') {
    const prints = order?.bills.flatMap((bill) => bill.prints ?? []) ?? [];
    const first = prints.find(({ duplicate, staffId }) => duplicate && staffId === record.print.staffId);
    return first !== undefined && first.id !== record.print.id;
  }
  if (record.kind !== 'void') return false;
  const [first] = (order?.lines ?? [])
    .flatMap(({ name, voids }) => voids.map((one) => ({ ...one, name })))
    .filter(({ afterCooking, staffId }) => afterCooking && staffId === record.void.staffId)
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  return first !== undefined && (first.at !== record.void.at || first.name !== record.name);
}

/** What people had through their hands, which their rates are of. `count` is the one that a shift closed on. */
function handledIn(record: LedgerRecord, order: Order | undefined, count: NewCount | undefined): [string, LeakSums][] {
  if (record.kind === 'drawer' && record.ending) {
    const takings = (count?.known.tally ?? []).filter(
      ({ kind, method, currency }) => DIRECTION[kind] === 1 && method === 'cash' && currency === record.currency,
    );
    return [[record.act.staffId, { 'cash.count': 1, 'cash.amount': sumBy(takings, (line) => line.amountMinor) }]];
  }
  if (record.kind !== 'invoice' || record.invoice.replaces || isStaffMeal(record.invoice.discount)) return [];
  const { number, totals } = record.invoice;
  const bill = order?.bills.find(({ invoices }) => invoices.some((one) => one.number === number));
  const people = [order?.openedBy ?? '', ...(bill?.payments ?? []).map(({ staffId }) => staffId)];
  // Before discounts, or a bill that was given away would be no part of what its giver handled.
  return [...new Set(people)].map((id, place) => [
    id,
    {
      ...{ 'bills.count': 1, 'bills.amount': totals.subtotalMinor },
      ...(place === 0 && { 'sold.count': 1, 'sold.amount': totals.subtotalMinor }),
    },
  ]);
}

/** What a record and its incidents add to each person's sums. */
export function leakSumsOf(
  record: LedgerRecord,
  incidents: readonly Incident[],
  order: Order | undefined,
  count: NewCount | undefined,
): [staffId: string, sums: LeakSums][] {
  return [
    ...handledIn(record, order, count),
    ...incidents.map(({ kind, staffId, amountMinor }, index): [string, LeakSums] => {
      const isFirst = incidents.findIndex((one) => one.staffId === staffId) === index && !isRepeat(record, order);
      return [
        staffId,
        {
          [`${kind}.count`]: 1,
          [`${kind}.amount`]: Math.abs(amountMinor),
          [`${kind}.occasions`]: Number(isFirst),
          ...(amountMinor < 0 && { 'cash_variance.short': -amountMinor }),
        },
      ];
    }),
  ];
}
