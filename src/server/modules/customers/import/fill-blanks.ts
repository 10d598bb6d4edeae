import type { Details } from '../customers.ts';

/** What staff or the guest have said here is newer than any export, so a file never replaces it. */
export function withBlanksFilled<Known extends Details>(known: Known, given: Details): Known {
  return {
    ...known,
    name: known.name || given.name,
    email: known.email || given.email,
    allergies: known.allergies || given.allergies,
    notes: known.notes || given.notes,
    birthday: known.birthday ?? given.birthday,
    addresses: known.addresses.length > 0 || given.addresses.length === 0 ? known.addresses : given.addresses,
  };
}
