import { parsePhoneNumberFromString } from 'libphonenumber-js';
import type { Country } from '../../../domain/outlet/outlet.ts';

/** The same for one number however it was typed: its international form, or failing that its digits. */
export function phoneKey(phone: string, country: Country): string {
  const parsed = parsePhoneNumberFromString(phone, country === 'EU' ? undefined : country);
  return parsed?.isPossible() ? parsed.number : phone.replace(/\D/g, '');
}
