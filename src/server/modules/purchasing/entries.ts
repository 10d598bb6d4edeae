import { sql } from 'kysely';
import type { EntryKind, PaymentWay } from '../../../domain/purchasing/documents.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { newId } from '../../platform/ids.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import type { Actor } from './actor.ts';
import { allSuppliers } from './suppliers.ts';

export type Entry = Rows['supplier_entries'];
type NewEntry = Pick<Entry, 'supplier_id' | 'kind' | 'record_id' | 'amount_minor' | 'business_date'> & Partial<Entry>;

export const SUM_OF_AMOUNTS = sql<number>`cast(coalesce(sum(amount_minor), 0) as bigint)`;

export async function addEntry(outlet: OutletTx, entry: NewEntry, { staffId, nowMs }: Actor): Promise<void> {
  const figures = { face_minor: entry.amount_minor, tax_minor: 0, claimed_minor: 0 };
  const blank = { ...figures, is_reversal: 0, reference: '', method: null, note: '' };
  const own = { outlet_id: outlet.id, id: newId(), created_at: instantOf(nowMs), staff_id: staffId };
  await outlet.scope.insert('supplier_entries', [{ ...blank, ...entry, ...own }]).execute();
}

/** Adds the opposite of a record's entry on the same date, so that any period holds both or neither. */
export async function reverseEntry(outlet: OutletTx, recordId: string, reason: string, actor: Actor): Promise<void> {
  const entry = await outlet.scope
    .select('supplier_entries')
    .selectAll()
    .where('outlet_id', '=', outlet.id)
    .where('record_id', '=', recordId)
    .executeTakeFirstOrThrow();
  const opposite = {
    face_minor: 0 - entry.face_minor,
    amount_minor: 0 - entry.amount_minor,
    tax_minor: 0 - entry.tax_minor,
    claimed_minor: 0 - entry.claimed_minor,
  };
  await addEntry(outlet, { ...entry, ...opposite, is_reversal: 1, note: reason }, actor);
}

export async function balanceWith(scope: Scope, outletId: string, supplierId: string): Promise<number> {
  const { owed } = await scope
    .select('supplier_entries')
    .select(SUM_OF_AMOUNTS.as('owed'))
    .where('outlet_id', '=', outletId)
    .where('supplier_id', '=', supplierId)
    .executeTakeFirstOrThrow();
  return owed;
}

/**
 * For a journal, signed, with a reversal the opposite of what it reverses. Except for an opening balance,
 * `purchasesMinor + claimedTaxMinor = owedMinor + paidMinor`.
 */
export interface PurchaseEntry {
  id: string;
  kind: EntryKind;
  isReversal: boolean;
  date: string;
  /** Null for the market. */
  supplier: { id: string; name: string; gstin: string | null } | null;
  /** The number of the delivery, return or bill, or a payment's reference. */
  reference: string;
  /** The document's own total. A bill's deliveries are in the journal already, so it adds only the difference. */
  totalMinor: number;
  taxMinor: number;
  /** Debit purchases. It includes any tax that is not claimed. */
  purchasesMinor: number;
  /** Debit input tax. */
  claimedTaxMinor: number;
  /** Credit the supplier. */
  owedMinor: number;
  /** Credit cash or the bank, by `method`. */
  paidMinor: number;
  method: PaymentWay | null;
}

export async function purchaseEntries(
  scope: Scope,
  outletId: string,
  from: string,
  to: string,
): Promise<PurchaseEntry[]> {
  const [entries, suppliers] = await Promise.all([
    scope
      .select('supplier_entries')
      .selectAll()
      .where('outlet_id', '=', outletId)
      .where('business_date', '>=', from)
      .where('business_date', '<=', to)
      .orderBy('business_date')
      .orderBy('id')
      .execute(),
    allSuppliers(scope),
  ]);
  const byId = new Map(suppliers.map(({ id, name, gstin }) => [id, { id, name, gstin }]));
  return entries.map(({ id, kind, reference, amount_minor, claimed_minor, ...entry }) => {
    const supplier = byId.get(entry.supplier_id ?? '') ?? null;
    const paidMinor = kind === 'payment' ? 0 - amount_minor : 0;
    return {
      id,
      kind,
      isReversal: entry.is_reversal === 1,
      date: entry.business_date,
      supplier,
      reference,
      totalMinor: entry.face_minor,
      taxMinor: entry.tax_minor,
      purchasesMinor: kind === 'payment' || kind === 'opening' ? 0 : amount_minor - claimed_minor,
      claimedTaxMinor: claimed_minor,
      owedMinor: supplier ? amount_minor : 0,
      paidMinor: supplier ? paidMinor : amount_minor,
      method: supplier ? entry.method : 'cash',
    };
  });
}
