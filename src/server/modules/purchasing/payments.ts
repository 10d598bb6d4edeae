import type { z } from 'zod';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import { formatMoney } from '../../../domain/money/currency.ts';
import type { paySupplier, SupplierPayment } from '../../../protocol/routes/suppliers.ts';
import { clash, notFound } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import type { OutletTx } from '../outlets/with-outlet.ts';
import { type Actor, dateUpToToday } from './actor.ts';
import { addEntry, balanceWith, reverseEntry } from './entries.ts';
import { findSupplier } from './suppliers.ts';

export async function pay(
  outlet: OutletTx,
  supplierId: string,
  draft: z.output<typeof paySupplier.body>,
  actor: Actor,
): Promise<SupplierPayment> {
  const { amount, method, reference = '', seen_balance } = draft;
  const [{ name }, owedMinor] = await Promise.all([
    findSupplier(outlet.scope, supplierId),
    balanceWith(outlet.scope, outlet.id, supplierId),
  ]);
  const owed = owedMinor > 0 ? formatMoney(owedMinor, outlet.settings.currency) : 'nothing';
  if (seen_balance !== undefined && seen_balance !== toMajor(owedMinor)) {
    throw clash(
      'seen_balance',
      'balance_changed',
      `${name} is now owed ${owed}. Check the statement: this payment may have been recorded already`,
    );
  }
  if (amount > owedMinor && !draft.advance) {
    throw clash('amount', 'more_than_owed', `${name} is owed ${owed}. To pay more, mark it as an advance`);
  }
  const id = newId();
  const business_date = dateUpToToday(outlet, actor, draft.date);
  await addEntry(
    outlet,
    {
      supplier_id: supplierId,
      kind: 'payment',
      record_id: id,
      amount_minor: -amount,
      business_date,
      method,
      reference,
    },
    actor,
  );
  return { id, amount: toMajor(amount), balance: toMajor(owedMinor - amount) };
}

export async function takeBackPayment(
  outlet: OutletTx,
  id: string,
  reason: string,
  actor: Actor,
): Promise<SupplierPayment> {
  const [payment, reversal] = await outlet.scope
    .select('supplier_entries')
    .selectAll()
    .where('outlet_id', '=', outlet.id)
    .where('record_id', '=', id)
    .where('kind', '=', 'payment')
    .execute();
  if (!payment?.supplier_id) throw notFound('That payment');
  if (reversal) throw clash('id', 'already_reversed', 'That payment has been taken back already');
  await reverseEntry(outlet, id, reason, actor);
  const owedMinor = await balanceWith(outlet.scope, outlet.id, payment.supplier_id);
  return { id, amount: toMajor(payment.amount_minor), balance: toMajor(owedMinor) };
}

/** What the outlet owed before it kept these books. A change adds an entry for the difference, on the first one's date. */
export async function setOpeningBalance(
  outlet: OutletTx,
  supplierId: string,
  { amountMinor, date }: { amountMinor: number; date?: string },
  actor: Actor,
): Promise<void> {
  const earlier = await outlet.scope
    .select('supplier_entries')
    .select(['amount_minor', 'business_date'])
    .where('outlet_id', '=', outlet.id)
    .where('supplier_id', '=', supplierId)
    .where('kind', '=', 'opening')
    .execute();
  const amount_minor = amountMinor - sumBy(earlier, (entry) => entry.amount_minor);
  if (amount_minor === 0) return;
  const business_date = earlier[0]?.business_date ?? dateUpToToday(outlet, actor, date, { field: 'opening_date' });
  const note = earlier.length > 0 ? 'Corrected' : '';
  await addEntry(
    outlet,
    { supplier_id: supplierId, kind: 'opening', record_id: newId(), amount_minor, business_date, note },
    actor,
  );
}
