import type { Caller } from '../../platform/auth/caller.ts';
import { instantOf } from '../../platform/clock.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { csvRows, csvStart } from '../../platform/files/write-sheet.ts';
import type { ZipFile } from '../../platform/files/write-zip.ts';
import { inWorker } from '../menu/import/in-worker.ts';
import { rowsToExport } from '../menu/import/routes.ts';
import { pagesOf, type Read, tenantRows } from './pages.ts';
import { readmeOf } from './readme.ts';
import { recordFile } from './record-files.ts';
import { salesFiles } from './sales-files.ts';
import { exportedTables } from './tables.ts';

const DAY_AND_MONTH = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });

/** Since `04-03` reads two ways. */
function inWords(birthday: string | null): string | null {
  return birthday && DAY_AND_MONTH.format(new Date(`2000-${birthday}`));
}

async function* customersSheet(read: Read): AsyncGenerator<string> {
  yield csvStart([
    ...['name', 'phone', 'email', 'birthday', 'allergies', 'notes', 'address'],
    ...['mail_consent', 'sms_consent', 'visits', 'last_visit'],
  ]);
  const pages = pagesOf<Rows['customers']>(read, {
    rowsIn: (scope) => tenantRows(scope, 'customers'),
    columns: [
      ...['name', 'phone_key', 'email', 'birthday', 'allergies', 'notes', 'addresses'],
      ...['by_mail', 'by_sms', 'visits', 'last_visit_date'],
    ],
    key: ['id'],
  });
  for await (const rows of pages) {
    yield csvRows(
      rows.map((row) => [
        ...[row.name, row.phone_key, row.email, inWords(row.birthday), row.allergies, row.notes],
        ...[JSON.parse(row.addresses)[0] ?? null, row.by_mail ? 'yes' : 'no', row.by_sms ? 'yes' : 'no'],
        ...[row.visits, row.last_visit_date],
      ]),
    );
  }
}

async function* pictureFiles(read: Read): AsyncGenerator<ZipFile> {
  const pages = pagesOf<Omit<Rows['pictures'], 'bytes'>>(read, {
    rowsIn: (scope) => tenantRows(scope, 'pictures'),
    columns: ['content_type'],
    key: ['id'],
  });
  for await (const rows of pages) {
    for (const { id, content_type: type } of rows) {
      const found = await read((scope) => scope.select('pictures').select('bytes').where('id', '=', id).execute());
      for (const { bytes } of found) yield { name: `pictures/${id}.${type.replace('image/', '')}`, content: [bytes] };
    }
  }
}

/** Nothing is read before it is asked for. */
export async function* filesOf(read: Read, { staffId, outletId }: Caller, nowMs: number): AsyncGenerator<ZipFile> {
  const tables = await exportedTables(read, staffId);
  const items = await read((scope) => rowsToExport(scope, outletId, true));
  const menu = await inWorker({ items, format: 'csv' });
  yield { name: 'README.txt', content: [readmeOf(tables, instantOf(nowMs))] };
  yield { name: 'menu.csv', content: [menu] };
  yield { name: 'customers.csv', content: customersSheet(read) };
  yield* salesFiles(read);
  yield* pictureFiles(read);
  for (const table of tables) yield recordFile(read, table);
}
