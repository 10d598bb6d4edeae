import { MINUTE_MS } from '../../../../domain/durations.ts';
import type { OutletSettings } from '../../../../domain/outlet/outlet.ts';
import type { importSales } from '../../../../protocol/routes/history.ts';
import { fileJobs } from '../../../platform/files/file-jobs.ts';
import { giveWay } from '../../../platform/give-way.ts';
import type { Call } from '../../../platform/http/route.ts';
import { loadMenuCodes } from '../../menu/import/codes.ts';
import { loadMenu } from '../../menu/queries.ts';
import { loadSettings } from '../../outlets/outlets.ts';
import type { Additions } from './batches.ts';
import type { SalesFile, SalesFileJob } from './sales-file.ts';
import type { MarksByDate } from './sieve.ts';

const inWorker = fileJobs<SalesFileJob, SalesFile & Additions>('sales-file-worker', import.meta.url, 5 * MINUTE_MS);

const BYTES_COPIED_AT_ONCE = 1024 * 1024;

/** Sending a large file to a thread would copy it in one stretch, with the tills waiting. */
async function shared(bytes: Uint8Array): Promise<Uint8Array> {
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length));
  for (let at = 0; at < bytes.length; at += BYTES_COPIED_AT_ONCE) {
    if (at > 0) await giveWay();
    copy.set(bytes.subarray(at, at + BYTES_COPIED_AT_ONCE), at);
  }
  return copy;
}

/** Reads the file in a thread of its own, against the outlet's clock and menu. */
export async function readUpload(
  { services, caller, body, query }: Call<typeof importSales>,
  earlier: MarksByDate,
): Promise<[SalesFile & Additions, OutletSettings]> {
  const [settings, menu, codes] = await services.database.report(caller.tenantId, (scope) =>
    Promise.all([loadSettings(scope, caller.outletId), loadMenu(scope), loadMenuCodes(scope)]),
  );
  const categories = new Map(menu.categories.map(({ id, name }) => [id, name]));
  const items = menu.items.map(({ id, name, shortCode, portions, categoryId }) => {
    return { id, name, shortCode, portions, category: categories.get(categoryId) ?? '' };
  });
  const { timeZone, dayStartsAt, currency, pricesIncludeTax } = settings;
  const { mapping, sheet, decimal, date, date_order: dateOrder, price_is: priceIs, tax_included: taxIncluded } = query;
  const file = await inWorker({
    ...{ bytes: await shared(body), earlier, dryRun: query.dry_run ?? false },
    options: { mapping, sheet, decimal, date, dateOrder, priceIs, taxIncluded },
    destination: { timeZone, dayStartsAt, currency, pricesIncludeTax, items, codes },
  });
  return [file, settings];
}
