import { type Columns, insertMany } from '../../../platform/database/insert-many.ts';
import { type Details, searchText } from '../customers.ts';

export interface Imported {
  /** Used only if they are new. */
  id: string;
  details: Details;
  createdAt: string;
}

const COLUMNS: Columns<'customers', Imported> = {
  id: ['text', ({ id }) => id],
  phone_key: ['text', ({ details }) => details.phone],
  name: ['text', ({ details }) => details.name],
  email: ['text', ({ details }) => details.email],
  allergies: ['text', ({ details }) => details.allergies],
  notes: ['text', ({ details }) => details.notes],
  birthday: ['text', ({ details }) => details.birthday],
  addresses: ['text', ({ details }) => JSON.stringify(details.addresses)],
  search_text: ['text', ({ details }) => searchText(details)],
  by_mail: ['bigint', () => 0],
  by_sms: ['bigint', () => 0],
  visits: ['bigint', () => 0],
  last_visit_date: ['text', () => ''],
  created_at: ['text', ({ createdAt }) => createdAt],
};

const DETAILS = ['name', 'email', 'allergies', 'notes', 'birthday', 'addresses', 'search_text'];

/** A till may meet one of the new guests at this very moment, and what it learnt stands. */
export const addCustomers = insertMany('customers', COLUMNS, 'on conflict do nothing');

/** They must be locked. */
export const replaceDetails = insertMany(
  'customers',
  COLUMNS,
  `on conflict (tenant_id, phone_key) do update set ${DETAILS.map((column) => `${column} = excluded.${column}`)}`,
);
