import { type Entry, SOLD_HERE } from '../../../domain/insight/entry.ts';
import { SELLING_KINDS } from '../../../domain/insight/from-ledger.ts';
import type { Rows } from '../../platform/database/schema.ts';
import { FILE_LIMITS } from '../../platform/files/table.ts';
import { csvRows, csvStart } from '../../platform/files/write-sheet.ts';
import type { ZipFile } from '../../platform/files/write-zip.ts';
import { loadOutlets, type Outlet } from '../outlets/outlets.ts';
import { waiterNames } from '../sales-facts/names.ts';
import { entryIn } from '../sales-facts/store.ts';
import { entriesOfRows, sourcesFor } from '../sales-facts/unsummed.ts';
import { pagesOf, type Read, tenantRows } from './pages.ts';
import { SALES_HEADER, saleRows } from './sale-rows.ts';

/** So that each file can be imported. A row is over 50 bytes, so this also keeps to a spreadsheet's rows. */
const BYTES_PER_FILE = 0.8 * FILE_LIMITS.bytes;
const ROWS_PER_PIECE = 200;

/** Whole orders in one currency. */
interface Piece {
  currency: string;
  bytes: Buffer;
}

async function* stored(read: Read, outletId: string, source: string, upTo: number): AsyncGenerator<Entry[]> {
  const pages = pagesOf<Rows['sales_entries']>(read, {
    rowsIn: (scope) =>
      tenantRows(scope, 'sales_entries').where('outlet_id', '=', outletId).where('source', '=', source),
    columns: ['outlet_id', 'source', 'currency', 'channel', 'details'],
    key: ['business_date', 'sequence'],
  });
  for await (const rows of pages) yield rows.filter(({ sequence }) => sequence <= upTo).map(entryIn);
}

async function* unsummed(read: Read, outletId: string, after: number): AsyncGenerator<Entry[]> {
  let from = after;
  const pages = pagesOf<Rows['ledger']>(read, {
    rowsIn: (scope) => tenantRows(scope, 'ledger').where('outlet_id', '=', outletId).where('sequence', '>', from),
    columns: ['kind', 'body'],
    key: ['sequence'],
  });
  for await (const rows of pages) {
    // Of two lower bounds SQLite may seek to either.
    from = rows.at(-1)?.sequence ?? from;
    const selling = rows.filter((row) => SELLING_KINDS.some((kind) => kind === row.kind));
    yield await read((scope) => entriesOfRows(scope, outletId, selling, new Map()));
  }
}

async function* piecesOf(read: Read, outletId: string): AsyncGenerator<Piece> {
  const sources = (): ReturnType<typeof sourcesFor> => read((scope) => sourcesFor(scope, { outletIds: [outletId] }));
  const { shown, summedTo } = await sources();
  const waiters = await read(waiterNames);

  async function* written(pages: AsyncIterable<Entry[]>, numberOf: (entry: Entry) => string): AsyncGenerator<Piece> {
    for await (const entries of pages) {
      let rows: ReturnType<typeof saleRows> = [];
      for (const [at, entry] of entries.entries()) {
        rows.push(...saleRows(entry, numberOf(entry), waiters));
        if (rows.length === 0 || (rows.length < ROWS_PER_PIECE && entries[at + 1]?.currency === entry.currency))
          continue;
        yield { currency: entry.currency, bytes: Buffer.from(csvRows(rows)) };
        rows = [];
      }
    }
  }

  for (const [at, source] of shown
    .filter((one) => one !== SOLD_HERE)
    .sort()
    .entries()) {
    // Another till's numbers may be missing or repeated, which would join or lose orders in the next import.
    yield* written(
      stored(read, outletId, source, Number.POSITIVE_INFINITY),
      ({ sequence }) => `H${at + 1}-${sequence}`,
    );
    if (!(await sources()).shown.includes(source)) throw new Error('An import was undone while it was being exported');
  }
  // The job that sums sales moves on meanwhile, so both halves keep to where it was.
  const mark = summedTo.get(outletId) ?? 0;
  yield* written(stored(read, outletId, SOLD_HERE, mark), ({ details }) => details.reference);
  yield* written(unsummed(read, outletId, mark), ({ details }) => details.reference);
}

function folderOf({ settings }: Outlet, at: number): string {
  const words = settings.name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...[at + 1, ...words].join('-')].slice(0, 40).join('');
}

/** Each file must be read to its end before the next is asked for. */
export async function* salesFiles(read: Read, bytesPerFile: number = BYTES_PER_FILE): AsyncGenerator<ZipFile> {
  for (const [at, outlet] of (await read((scope) => loadOutlets(scope, null))).entries()) {
    const pieces = piecesOf(read, outlet.id);
    let next = await pieces.next();
    async function* content(currency: string): AsyncGenerator<string | Buffer> {
      yield csvStart(SALES_HEADER);
      for (let size = 0; !next.done && next.value.currency === currency && size < bytesPerFile; ) {
        size += next.value.bytes.length;
        yield next.value.bytes;
        next = await pieces.next();
      }
    }
    for (let part = 1; part === 1 || !next.done; part += 1) {
      const currency = next.done ? outlet.settings.currency : next.value.currency;
      yield { name: `sales/${folderOf(outlet, at)}/sales-${part}-${currency}.csv`, content: content(currency) };
    }
  }
}
