import { CUSTOMER_FIELDS_OF_SEVERAL_COLUMNS, type CustomerField } from '../../../../domain/history/import-fields.ts';
import { headingKey, headingReader, type SampledColumn, shareOfValues } from '../../../platform/files/headings.ts';
import { isBirthday } from './birthdays.ts';

const listed = headingReader<CustomerField>({
  phone: `mobile, mobile no, mobile number, mobile phone, cell, cell phone, phone, phone no, phone number, ph no, mob, mob no,
    contact no, contact number, contact, whatsapp, whatsapp number, telephone, tel, number, téléphone, teléfono, telefon,
    telefone, मोबाइल, फोन`,
  name: 'name, full name, display name, first name, given name, customer, guest, client, nom, nombre, nome, नाम',
  last_name: 'last name, surname, family name',
  email: 'email, email address, email id, mail, correo, courriel, ईमेल',
  birthday: 'birthday, date of birth, dob, birth date, born, bday, geburtstag, date de naissance, cumpleaños, जन्मदिन',
  address: `address, primary address, delivery address, address 1, address line 1, street, street address, street address 1,
    address 2, address line 2, street 2, street address 2, locality, landmark, city, postal code, pin code, zip, adresse, पता`,
  allergies: 'allergies, allergy, allergens',
  notes: 'notes, note, memo, remarks, remark, comments, comment',
  ignore: `id, no, sr no, s no, anniversary, date of anniversary, doa, created, created at, created on, first visit,
    last visit, date, gstin, gst no, company, company name, points, visits, card number, loyalty number`,
});

export function headingOf(header: string): ReturnType<typeof listed> {
  return listed(header) ?? listed(header.replace(/^(?:customer|guest|client|contact)(?:'s)?[\s_-]*/i, ''));
}

export function isEmail(cell: string): boolean {
  return /^[^\s@]+@[^\s@]+\.\w+$/.test(cell);
}

/** 9.87654E+09 is what a spreadsheet leaves of one, and is recognised so that it can be reported. */
export function looksLikePhone(cell: string): boolean {
  const digits = cell.replace(/\P{Nd}/gu, '').length;
  return /^\d[.,]\d+e\+\d+$/i.test(cell) || (digits >= 7 && !/\p{L}/u.test(cell) && !isBirthday(cell));
}

export function speaksOfConsent({ header }: SampledColumn): boolean {
  return /consent|optin|optout|subscri|marketing|promo|newsletter/.test(headingKey(header));
}

/** By the caller's mapping, then by heading, then by content. A date is a birthday only under a heading that says so. */
export function recogniseColumns(
  columns: readonly SampledColumn[],
  mapping: Readonly<Record<number, CustomerField>>,
): CustomerField[] {
  const fields = columns.map(({ index }): CustomerField | undefined => mapping[index]);
  const mapped = new Set(fields);
  const headed = columns
    .flatMap((column) => {
      const heading = headingOf(column.header);
      return heading && !fields[column.index] && !mapped.has(heading.field) ? [{ column, ...heading }] : [];
    })
    .sort((a, b) => a.rank - b.rank);
  for (const { column, field } of headed) {
    const isFree = !fields.includes(field) || CUSTOMER_FIELDS_OF_SEVERAL_COLUMNS.includes(field);
    if (isFree && (field !== 'phone' || column.values.some(looksLikePhone))) fields[column.index] = field;
  }
  const guess = (field: CustomerField, fits: (cell: string) => boolean): void => {
    const column = columns.find(
      (one) => !fields[one.index] && !speaksOfConsent(one) && shareOfValues(one, fits) >= 0.8,
    );
    if (column && !fields.includes(field)) fields[column.index] = field;
  };
  guess('phone', looksLikePhone);
  guess('email', isEmail);
  guess('name', (cell) => /^[\p{L}\p{M} .'-]{3,40}\d{0,6}$/u.test(cell));
  return fields.map((field) => field ?? 'ignore');
}
