import { MENU_LIMITS } from '../../../domain/menu/menu.ts';
import { PURCHASING_LIMITS } from '../../../domain/purchasing/limits.ts';
import { supplierDetails } from '../../../protocol/routes/suppliers.ts';
import type { Notes } from '../../platform/files/notes.ts';
import { cleanText } from '../../platform/files/table.ts';
import { limitReached } from '../../platform/http/refusal.ts';
import { allSuppliers, type Supplier, type SupplierDraft, saveSuppliers } from '../purchasing/suppliers.ts';
import { byName, type Entry, fitting, isTotal, keyOf, onceEach, type Planner, RowFault, tryRow } from './plan.ts';
import { daysIn } from './quantities.ts';
import type { FileRow } from './reading/read-stock-file.ts';

const LABELS = {
  contact: 'contact person',
  phone: 'phone number',
  email: 'email address',
  gstin: 'GSTIN',
  address: 'address',
  terms_days: 'credit period',
  note: 'note',
} as const;
type Field = keyof typeof LABELS;
type Details = Partial<Pick<Supplier, Field>>;

const FOOTER = /^(?:generated|printed|exported|downloaded|source|notes?|page \d+|end of)\b/i;

function phoneIn(cell: string, note: (remark: string) => void): string {
  const [first = '', second] = cell
    .replace(/^="(.*)"$|^'/, '$1')
    .replace(/^(\d{7,})[.,]00?$/, '$1')
    .split(/\s*(?:[/;]|,\s|,(?=\d{7}))\s*/);
  if (first.replace(/\D/g, '').length < 7) return cell;
  if (second) note('Of several phone numbers, the first is kept');
  return /e\+/i.test(first) ? first : first.replaceAll('.', ' ');
}

function termsIn(cell: string): number | string {
  return /^(?:cash|cod|cash on delivery|advance|immediate|on delivery|due on receipt|nil|none)$/i.test(cell)
    ? 0
    : (daysIn(cell) ?? cell);
}

/** A cell that cannot be used is left out with a warning, since a supplier needs only a name. */
function detailsIn({ number, cells }: FileRow, notes: Notes): Details {
  const note = (remark: string): void => notes.add(remark, number);
  const { phone, terms, gstin } = cells;
  const given: Partial<Record<Field, unknown>> = {
    ...cells,
    phone: phone && phoneIn(phone, note),
    gstin: /^(?:na|nil|none|urp|unregistered)$/i.test(gstin ?? '') ? undefined : gstin?.replaceAll(' ', ''),
    terms_days: terms && termsIn(terms),
  };
  const usable = (Object.keys(LABELS) as Field[]).flatMap((field) => {
    if (given[field] === undefined) return [];
    const { data, error } = supplierDetails.shape[field].safeParse(given[field]);
    if (error) note(`The ${LABELS[field]} is left out. ${error.issues[0]?.message}`);
    return error ? [] : [[field, data]];
  });
  return Object.fromEntries(usable);
}

export const planSuppliers: Planner = async ({ scope, nowMs }, file, notes) => {
  const all = await allSuppliers(scope);
  const [known, refuseRepeat] = [byName(all), onceEach()];
  const drafts: SupplierDraft[] = [];
  const entries = file.rows.flatMap(
    (row) =>
      tryRow(notes, row, (): Entry => {
        const { supplier: name, ...rest } = row.cells;
        if (!name || !(known.has(keyOf(name)) || /[\p{L}\p{N}]/u.test(name))) throw new RowFault('It has no name');
        const was = known.get(keyOf(name));
        if (
          !was &&
          !rest.phone &&
          !rest.email &&
          !rest.gstin &&
          !rest.address &&
          (isTotal(name) || FOOTER.test(name))
        ) {
          throw new RowFault('It is a total or a footnote');
        }
        if (was?.archived_at) throw new RowFault(`${was.name} is archived. Restore it first`);
        refuseRepeat(fitting(name, MENU_LIMITS.nameLength, 'name'), row);
        const details = detailsIn(row, notes);
        // A file has an address on one line, which is no change to one kept on several.
        const changes = Object.entries(details).filter(
          ([field, value]) => !was || cleanText(String(was[field as Field] ?? '')) !== String(value),
        );
        if (!was) drafts.push({ name, ...details });
        else if (changes.length > 0) drafts.push({ id: was.id, ...Object.fromEntries(changes) });
        const { terms_days: days, ...texts } = details;
        const detail = [...Object.values(texts), days && `${days} days to pay`].filter(Boolean).join(' · ');
        const change = changes.length > 0 ? 'update' : 'unchanged';
        return { row: row.number, name: was?.name ?? name, action: was ? change : 'create', detail };
      }) ?? [],
  );
  if (all.length + drafts.filter(({ id }) => !id).length > PURCHASING_LIMITS.suppliers) {
    throw limitReached('file', PURCHASING_LIMITS.suppliers, 'suppliers');
  }
  return { entries, carryOut: () => saveSuppliers(scope, drafts, nowMs) };
};
