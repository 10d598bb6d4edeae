import type { z } from 'zod';
import { defined } from '../../../domain/defined.ts';
import { MARKET } from '../../../domain/purchasing/documents.ts';
import { PURCHASING_LIMITS } from '../../../domain/purchasing/limits.ts';
import { nameKey } from '../../../domain/stock/ingredient.ts';
import type { SupplierView, supplierDetails } from '../../../protocol/routes/suppliers.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { inBatches, replacing, type Scope } from '../../platform/database/scope.ts';
import { clash, limitReached, notFound } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import { lockTenant } from '../outlets/with-outlet.ts';

export type Supplier = Rows['suppliers'];

/** With the id of one that exists, the fields given replace its own. */
export type SupplierDraft = Partial<z.output<typeof supplierDetails>> & { archived?: boolean } & (
    | { id: string }
    | { id?: undefined; name: string }
  );

const BLANK = {
  name: '',
  contact: '',
  phone: '',
  email: null,
  gstin: null,
  address: '',
  terms_days: 0,
  note: '',
  archived_at: null,
};
const REPLACED = replacing(...(Object.keys(BLANK) as (keyof typeof BLANK)[]));

export function supplierView(supplier: Supplier): SupplierView {
  const { id, name, contact, phone, email, gstin, address, terms_days, note } = supplier;
  return { id, name, contact, phone, email, gstin, address, terms_days, note, archived: supplier.archived_at !== null };
}

export async function allSuppliers(scope: Scope): Promise<Supplier[]> {
  const suppliers = await scope.select('suppliers').selectAll().orderBy('id').execute();
  return suppliers.sort((one, other) => one.name.localeCompare(other.name, 'en'));
}

export async function findSupplier(scope: Scope, id: string, field = 'id'): Promise<Supplier> {
  const supplier = await scope.select('suppliers').selectAll().where('id', '=', id).executeTakeFirst();
  if (!supplier) throw notFound('That supplier', field);
  return supplier;
}

export async function activeSupplier(scope: Scope, id: string): Promise<Supplier> {
  const supplier = await findSupplier(scope, id, 'supplier_id');
  if (supplier.archived_at !== null)
    throw clash('supplier_id', 'supplier_archived', `${supplier.name} is archived. Restore it first`);
  return supplier;
}

export type SupplierNames = (id: string | null) => string;

export async function supplierNames(scope: Scope): Promise<SupplierNames> {
  const rows = await scope.select('suppliers').select(['id', 'name']).execute();
  const names = new Map(rows.map(({ id, name }) => [id, name]));
  return (id) => names.get(id ?? '') ?? MARKET;
}

/** Adds and changes suppliers, all or none, and returns them in order. It takes the tenant: call it before `withOutlet`. */
export async function saveSuppliers(
  scope: Scope,
  drafts: readonly SupplierDraft[],
  nowMs: number,
): Promise<Supplier[]> {
  await lockTenant(scope);
  const all = new Map((await allSuppliers(scope)).map((supplier) => [supplier.id, supplier]));
  const holders = new Map([...all.values()].map((supplier) => [nameKey(supplier.name), supplier]));
  const at = instantOf(nowMs);
  const saved = drafts.map(({ id, archived, ...details }) => {
    const was = id === undefined ? { ...BLANK, id: newId(), created_at: at } : all.get(id);
    if (!was) throw notFound('That supplier');
    const supplier: Supplier = { ...was, ...defined(details) };
    if (archived !== undefined) supplier.archived_at = archived ? (was.archived_at ?? at) : null;
    const holder = holders.get(nameKey(supplier.name));
    if (holder && holder.id !== supplier.id) {
      const which = holder.archived_at === null ? 'a supplier' : 'an archived supplier';
      throw clash('name', 'name_taken', `There is already ${which} called ${holder.name}`);
    }
    holders.set(nameKey(supplier.name), supplier);
    all.set(supplier.id, supplier);
    return supplier;
  });
  if (all.size > PURCHASING_LIMITS.suppliers) throw limitReached('name', PURCHASING_LIMITS.suppliers, 'suppliers');
  const rows = new Map(saved.map((supplier) => [supplier.id, supplier]));
  await inBatches([...rows.values()], (batch) =>
    scope.insert('suppliers', batch).onConflict((row) => row.columns(['tenant_id', 'id']).doUpdateSet(REPLACED)),
  );
  return saved;
}
