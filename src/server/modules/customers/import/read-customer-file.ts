import {
  CUSTOMER_FIELDS_OF_SEVERAL_COLUMNS,
  type CustomerField,
  IMPORT_LIMITS,
} from '../../../../domain/history/import-fields.ts';
import { MENU_LIMITS } from '../../../../domain/menu/menu.ts';
import { ORDER_LIMITS } from '../../../../domain/order/order.ts';
import type { Country } from '../../../../domain/outlet/outlet.ts';
import { email as emailSchema } from '../../../../protocol/fields.ts';
import type { DateOrder } from '../../../platform/files/dates.ts';
import { FileError } from '../../../platform/files/file-error.ts';
import { findHeader, sameCells } from '../../../platform/files/find-header.ts';
import {
  checkMapping,
  type SampledColumn,
  type ShownColumn,
  sampleColumns,
  showColumn,
} from '../../../platform/files/headings.ts';
import { readSheets, sheetsToTry } from '../../../platform/files/read-sheets.ts';
import { createRowNotes, type NotesOnRows, type RowNotes } from '../../../platform/files/row-notes.ts';
import {
  cellAt,
  cutText,
  isPlaceholder,
  quoted,
  type Row,
  type Sheet,
  tooMany,
} from '../../../platform/files/table.ts';
import { newId } from '../../../platform/ids.ts';
import type { Details } from '../customers.ts';
import { customerKey } from '../phone-key.ts';
import { readBirthdays } from './birthdays.ts';
import { headingOf, isEmail, looksLikePhone, recogniseColumns, speaksOfConsent } from './columns.ts';
import { withBlanksFilled } from './fill-blanks.ts';

const SAMPLE_ROWS = 500;
const SHEETS_TRIED = 30;
const ROOM_FOR_TITLES = 100;

export interface CustomerFileOptions {
  country: Country;
  mapping?: Record<number, CustomerField>;
  sheet?: string;
  dateOrder?: DateOrder;
}

export interface CustomerFile extends NotesOnRows {
  sheets: string[];
  sheet: string | null;
  columns: ShownColumn<CustomerField>[];
  /** One for each phone number, with an id in case they are new. */
  customers: { id: string; row: number; details: Details }[];
}

interface Layout {
  sheet: string | null;
  body: Row[];
  columns: SampledColumn[];
  fields: CustomerField[];
}

function findLayout({ name, rows }: Sheet, mapping: Readonly<Record<number, CustomerField>>): Layout {
  const isValue = (cell: string): boolean => looksLikePhone(cell) || isEmail(cell);
  const namesColumns = (cells: readonly string[]): boolean =>
    !cells.some(isValue) &&
    (cells.some((cell) => headingOf(cell)?.field === 'phone') || cells.filter(headingOf).length > 1);
  const { header, body: below } = findHeader(rows, { isValue, namesColumns });
  const body = below.filter((row) => !header || !sameCells(row, header));
  const columns = sampleColumns(header, body.slice(0, SAMPLE_ROWS));
  return { sheet: name, body, columns, fields: recogniseColumns(columns, mapping) };
}

/** The first that is a number, of those that the row gives. */
function phoneOf(cells: readonly string[], country: Country): { key: string } | { problem: string } {
  const [first] = cells;
  if (first === undefined) return { problem: 'There is no phone number.' };
  const isRounded = (cell: string): boolean => /\de\+\d/i.test(cell);
  const key = cells
    .filter((cell) => !isRounded(cell))
    .map((cell) =>
      cell.replace(/^'|(?<=\d{7})[.,]00?$/g, '').replace(/^\d{1,3}(?:,\d{2,3})+$/, (all) => all.replaceAll(',', '')),
    )
    .flatMap((cell) => [...cell.split(/[,;/|]/).filter((part) => part.replace(/\D/g, '').length >= 7), cell])
    .map((number) => customerKey(number, country))
    .find((found) => found !== null);
  if (key) return { key };
  return {
    problem: isRounded(first)
      ? `A spreadsheet has rounded the phone number to ${quoted(first)}. Save that column as text.`
      : `${quoted(first)} is not a whole phone number.`,
  };
}

function readCustomers(layout: Layout, options: CustomerFileOptions, notes: RowNotes): CustomerFile['customers'] {
  const { body, fields } = layout;
  const cellsOf = (row: Row, wanted: CustomerField): string[] =>
    fields.flatMap((field, index) =>
      field === wanted && !isPlaceholder(cellAt(row, index)) ? cellAt(row, index) : [],
    );
  const written = body.map((row) => cellsOf(row, 'birthday')[0] ?? '');
  const birthdays = readBirthdays(written, options.dateOrder, (at) => body[at]?.number ?? 0);
  const byPhone = new Map<string, CustomerFile['customers'][number]>();

  for (const [at, row] of body.entries()) {
    const phone = phoneOf(cellsOf(row, 'phone'), options.country);
    if ('problem' in phone) {
      notes.skip(row.number, phone.problem);
      continue;
    }
    const text = (cells: readonly string[], length: number, between = ' '): string => {
      if (cells.join(between).length > length) notes.remark(row.number, `Text was cut to ${length} characters`);
      return cutText(cells.join(between), length);
    };
    const [givenEmail] = cellsOf(row, 'email');
    const email = emailSchema.safeParse(givenEmail).data ?? '';
    const birthday = birthdays[at] ?? null;
    if (givenEmail && !email) notes.remark(row.number, 'An email address that is not valid was left out');
    if (written[at] && !birthday) notes.remark(row.number, 'A birthday that cannot be read was left out');
    const address = text(cellsOf(row, 'address'), ORDER_LIMITS.noteLength, ', ');
    const details = {
      ...{ phone: phone.key, email, birthday, addresses: address === '' ? [] : [address] },
      name: text([...cellsOf(row, 'name'), ...cellsOf(row, 'last_name')], MENU_LIMITS.nameLength),
      allergies: text(cellsOf(row, 'allergies'), MENU_LIMITS.nameLength),
      notes: text(cellsOf(row, 'notes'), ORDER_LIMITS.noteLength),
    };
    const earlier = byPhone.get(phone.key);
    if (earlier) {
      notes.remark(row.number, 'A number that is also on an earlier row only fills what that row left blank');
      earlier.details = withBlanksFilled(earlier.details, details);
    } else {
      byPhone.set(phone.key, { id: newId(), row: row.number, details });
    }
  }
  return [...byPhone.values()];
}

/** Reads a list of customers from a CSV, TSV or XLSX file. Throws `FileError` when the file as a whole cannot be used. */
export async function readCustomerFile(bytes: Uint8Array, options: CustomerFileOptions): Promise<CustomerFile> {
  const { mapping = {} } = options;
  const tooManyCustomers = tooMany('too_many_rows', IMPORT_LIMITS.customers, 'customers. Split it up');
  const sheets = await readSheets(bytes, IMPORT_LIMITS.customers + ROOM_FOR_TITLES).catch((error) => {
    throw error instanceof FileError && error.code === 'too_many_rows' ? tooManyCustomers : error;
  });
  const size = ({ fields, body }: Layout): number => (fields.includes('phone') ? body.length : 0);
  const layout = sheetsToTry(sheets, options.sheet)
    .slice(0, SHEETS_TRIED)
    .map((sheet) => findLayout(sheet, mapping))
    .reduce((best, each) => (size(each) > size(best) ? each : best));
  const shown = {
    sheets: sheets.flatMap(({ name }) => name ?? []),
    sheet: layout.sheet,
    columns: layout.columns.map((column) => showColumn(column, layout.fields[column.index] ?? 'ignore')),
  };
  try {
    if (layout.body.length === 0) throw new FileError('no_rows', 'The file has a header and no customers under it.');
    if (layout.body.length > IMPORT_LIMITS.customers) throw tooManyCustomers;
    checkMapping(mapping, layout.columns.length, CUSTOMER_FIELDS_OF_SEVERAL_COLUMNS);
    if (!layout.fields.includes('phone')) {
      const message = 'No column holds phone numbers. Head one Phone, or send a mapping such as {"1":"phone"}.';
      throw new FileError('columns_not_found', message, 422, 'mapping');
    }
    const notes = createRowNotes(IMPORT_LIMITS.skippedListed);
    if (layout.columns.some(speaksOfConsent)) {
      notes.warn('Consent to messages is not imported. Nobody gets offers until they agree to them here.');
    }
    const customers = readCustomers(layout, options, notes);
    return { ...shown, customers, ...notes.result() };
  } catch (error) {
    if (error instanceof FileError) error.data = shown;
    throw error;
  }
}
