import { sql } from 'kysely';
import { type Customer, withAddress } from '../../../domain/customer/customer.ts';
import type { Country } from '../../../domain/outlet/outlet.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Rows } from '../../platform/database/schema.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { newId } from '../../platform/ids.ts';
import { customerKey } from './phone-key.ts';

type Row = Rows['customers'];

/** What an order or a booking says of its guest. */
export interface Sighting {
  /** The outlet's, by which a number with no country code is read. */
  country: Country;
  nowMs: number;
  name?: string;
  email?: string;
  address?: string;
}

export type Details = Pick<Customer, 'phone' | 'name' | 'email' | 'allergies' | 'notes' | 'birthday' | 'addresses'>;

export function customerOf(row: Row): Customer {
  const { id, name, email, allergies, notes, birthday, visits } = row;
  return {
    ...{ id, phone: row.phone_key, name, email, allergies, notes, birthday, visits },
    addresses: JSON.parse(row.addresses),
    consent: { mail: row.by_mail === 1, sms: row.by_sms === 1 },
    lastVisitDate: row.last_visit_date || null,
    createdAt: row.created_at,
  };
}

export function searchText({ name, phone, email }: Pick<Customer, 'name' | 'phone' | 'email'>): string {
  return [name, phone, email].join('\n').toLowerCase();
}

/** Takes no lock. Null for a stranger, and for what is no phone number. */
export async function findCustomer(scope: Scope, phone: string, country: Country): Promise<Customer | null> {
  const key = customerKey(phone, country);
  const row = key && (await scope.select('customers').selectAll().where('phone_key', '=', key).executeTakeFirst());
  return row ? customerOf(row) : null;
}

export async function customerById(scope: Scope, id: string): Promise<Customer> {
  const row = await scope.select('customers').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound('That customer');
  return customerOf(row);
}

/** A customer is locked after any outlet, and before their balances. */
export async function lockCustomer(scope: Scope, id: string): Promise<Customer> {
  const row = await scope
    .update('customers')
    .set({ visits: sql`visits` })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  if (!row) throw notFound('That customer');
  return customerOf(row);
}

/** The customer must be locked. */
export async function saveDetails(scope: Scope, before: Customer, changes: Partial<Details>): Promise<Customer> {
  const after = { ...before, ...changes };
  if (JSON.stringify(after) === JSON.stringify(before)) return before;
  const { name, email, allergies, notes, birthday } = after;
  await scope
    .update('customers')
    .set({ name, email, allergies, notes, birthday, ...(after.phone !== before.phone && { phone_key: after.phone }) })
    .set({ addresses: JSON.stringify(after.addresses), search_text: searchText(after) })
    .where('id', '=', before.id)
    .execute();
  return after;
}

/** Finds or makes the customer, and locks them. Anybody can type a number, so a name or an email only fills a blank. */
export async function customerWithKey(scope: Scope, key: string, seen: Omit<Sighting, 'country'>): Promise<Customer> {
  const [name, email, address] = [seen.name?.trim() ?? '', seen.email?.trim() ?? '', seen.address ?? ''];
  const row = await scope
    .insert('customers', [
      {
        ...{ id: newId(), phone_key: key, name, email, allergies: '', notes: '', birthday: null },
        ...{ by_mail: 0, by_sms: 0, visits: 0, last_visit_date: '', created_at: instantOf(seen.nowMs) },
        addresses: JSON.stringify(withAddress([], address)),
        search_text: searchText({ name, phone: key, email }),
      },
    ])
    .onConflict((existing) =>
      existing.columns(['tenant_id', 'phone_key']).doUpdateSet({ visits: sql`customers.visits` }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
  const known = customerOf(row);
  return saveDetails(scope, known, {
    name: known.name || name,
    email: known.email || email,
    addresses: withAddress(known.addresses, address),
  });
}

/** The same for a number as it was typed. Null for what is no phone number. */
export async function customerFor(scope: Scope, phone: string, seen: Sighting): Promise<Customer | null> {
  const key = customerKey(phone, seen.country);
  return key ? customerWithKey(scope, key, seen) : null;
}
