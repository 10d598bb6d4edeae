import type { Period } from '../../../domain/credit/periods.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import { type Currency, formatMoney } from '../../../domain/money/currency.ts';
import { stampAt } from '../../../domain/outlet/business-date.ts';
import { WAY_NAMES } from '../../../domain/purchasing/documents.ts';
import { PURCHASING_LIMITS } from '../../../domain/purchasing/limits.ts';
import type { SupplierStatement } from '../../../protocol/routes/suppliers.ts';
import { badInput, Refusal } from '../../platform/http/refusal.ts';
import type { Request } from '../../workflows/counter.ts';
import { loadSettings } from '../outlets/outlets.ts';
import { everyoneEver } from '../staff/staff.ts';
import { type Entry, SUM_OF_AMOUNTS } from './entries.ts';
import { findSupplier, supplierView } from './suppliers.ts';

function describe(
  { kind, reference, method, face_minor, amount_minor, is_reversal }: Entry,
  currency: Currency,
): string {
  const what = {
    opening: 'Brought forward',
    delivery: `Delivery ${reference}`,
    return: `Return ${reference}`,
    bill: `Bill ${reference}`,
    payment: `Payment (${[method && WAY_NAMES[method], reference].filter(Boolean).join(', ')})`,
  }[kind];
  if (is_reversal) return `${what} reversed`;
  if (kind !== 'bill') return what;
  return `${what} for ${formatMoney(face_minor, currency)}, less ${formatMoney(face_minor - amount_minor, currency)} counted on delivery`;
}

/** Needs one unchanging state of the database. */
export async function statementOf(
  { scope, caller, nowMs }: Request,
  id: string,
  { from, to }: Period,
): Promise<SupplierStatement> {
  if (from && to && to < from) throw badInput('to', 'Must not be before from');
  const all = scope.select('supplier_entries').where('outlet_id', '=', caller.outletId).where('supplier_id', '=', id);
  const [supplier, settings, staff, { openingMinor }, entries] = await Promise.all([
    findSupplier(scope, id),
    loadSettings(scope, caller.outletId),
    everyoneEver(scope),
    all
      .select(SUM_OF_AMOUNTS.as('openingMinor'))
      .where('business_date', '<', from ?? '')
      .executeTakeFirstOrThrow(),
    all
      .selectAll()
      .where('business_date', '>=', from ?? '')
      .where('business_date', '<=', to ?? '9999-12-31')
      .orderBy('business_date')
      .orderBy('id')
      .limit(PURCHASING_LIMITS.statementLines + 1)
      .execute(),
  ]);
  if (entries.length > PURCHASING_LIMITS.statementLines) {
    throw new Refusal(
      413,
      'too_large',
      `A statement holds at most ${PURCHASING_LIMITS.statementLines} entries. Choose a shorter period`,
    );
  }
  const reversed = new Set(entries.filter((entry) => entry.is_reversal).map((entry) => entry.record_id));
  let balanceMinor = openingMinor;
  const lines = entries.map((entry) => {
    balanceMinor += entry.amount_minor;
    return {
      id: entry.id,
      kind: entry.kind,
      record_id: entry.record_id,
      is_reversal: entry.is_reversal === 1,
      reversed: entry.is_reversal === 0 && reversed.has(entry.record_id),
      description: describe(entry, settings.currency),
      date: entry.business_date,
      amount: toMajor(entry.amount_minor),
      balance: toMajor(balanceMinor),
      note: entry.note,
      staff_name: staff.find((one) => one.id === entry.staff_id)?.name ?? '',
    };
  });
  const end = to ?? stampAt(nowMs, settings).businessDate;
  return {
    supplier: supplierView(supplier),
    from: from ?? lines[0]?.date ?? end,
    to: end,
    opening_balance: toMajor(openingMinor),
    lines,
    closing_balance: toMajor(balanceMinor),
  };
}
