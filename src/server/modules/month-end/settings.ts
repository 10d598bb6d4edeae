import type { z } from 'zod';
import { MAX_LEDGER_NAMES, NO_GSTIN, type saveMonthEndSettings } from '../../../protocol/routes/month-end.ts';
import { type Caller, forbidden } from '../../platform/auth/caller.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { inBatches, replacing, type Scope } from '../../platform/database/scope.ts';
import { limitReached } from '../../platform/http/refusal.ts';
import { loadOutlets, type Outlet, outletAmong } from '../outlets/outlets.ts';
import { lockTenant } from '../outlets/with-outlet.ts';

type Setting = Rows['month_end_settings'];
export type BookSettings = Record<Setting['kind'], Map<string, string>>;

/** One set of books: that of a GSTIN, or of one outlet that has none. */
export interface Book {
  id: string;
  gstin: string | null;
  here: Outlet;
  /** All of the restaurant's, whether or not the caller works there. */
  outlets: Outlet[];
}

export async function bookAsked(scope: Scope, caller: Caller, asked: string | undefined): Promise<Book> {
  const outlets = await loadOutlets(scope, null);
  const here = outletAmong(outlets, caller, caller.outletId);
  const gstin = asked === NO_GSTIN ? null : (asked ?? here.settings.gstin);
  return { id: gstin ?? here.id, gstin, here, outlets };
}

/** An outlet's journal is in the book of the GSTIN that it has now, so that no voucher can be imported twice. */
export function keepsJournalIn(book: Book, { id, settings }: Outlet): boolean {
  return (settings.gstin ?? id) === book.id;
}

export async function loadBookSettings(scope: Scope, book: Book): Promise<BookSettings> {
  const rows = await scope.select('month_end_settings').selectAll().where('book', '=', book.id).execute();
  const settings: BookSettings = { ledger: new Map(), operator: new Map() };
  for (const { kind, key, value } of rows) settings[kind].set(key, value);
  return settings;
}

export async function saveBookSettings(
  scope: Scope,
  { outletIds }: Caller,
  book: Book,
  { ledgers, operators }: z.output<typeof saveMonthEndSettings.body>,
): Promise<void> {
  const sharing = book.outlets.filter((outlet) => keepsJournalIn(book, outlet));
  if (outletIds && (sharing.length === 0 || sharing.some(({ id }) => !outletIds.includes(id)))) {
    throw forbidden('Only somebody who works at every outlet of this GSTIN may change this');
  }
  await lockTenant(scope);
  const given: BookSettings = {
    ledger: new Map(ledgers.map(({ key, name }) => [key, name])),
    operator: new Map(Object.entries(operators)),
  };
  for (const kind of ['ledger', 'operator'] as const) {
    const rows = [...given[kind]].map(([key, value]): Setting => ({ book: book.id, kind, key, value }));
    await inBatches(
      rows.flatMap(({ key, value }) => (value ? [] : key)),
      (keys) =>
        scope
          .delete('month_end_settings')
          .where('book', '=', book.id)
          .where('kind', '=', kind)
          .where('key', 'in', keys),
    );
    await inBatches(
      rows.filter(({ value }) => value),
      (batch) =>
        scope
          .insert('month_end_settings', batch)
          .onConflict((existing) =>
            existing.columns(['tenant_id', 'book', 'kind', 'key']).doUpdateSet(replacing('value')),
          ),
    );
  }
  const { ledger } = await loadBookSettings(scope, book);
  if (ledger.size > MAX_LEDGER_NAMES) throw limitReached('ledgers', MAX_LEDGER_NAMES, 'renamed ledgers');
}
