import pLimit from 'p-limit';
import { noted } from '../../../domain/audit/entry.ts';
import { sumBy } from '../../../domain/money/arithmetic.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import { formatMoney } from '../../../domain/money/currency.ts';
import type { OutletSettings } from '../../../domain/outlet/outlet.ts';
import { importSales, type SalesReading } from '../../../protocol/routes/history.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import { type Call, transactionOf } from '../../platform/http/route.ts';
import { recordEvent } from '../audit/record.ts';
import { lockTenant } from '../outlets/with-outlet.ts';
import { giveWay } from './give-way.ts';
import { hiddenImport } from './hidden-import.ts';
import { finishedImports } from './imports.ts';
import { sieveOf } from './marks.ts';
import { unpackOrders } from './sheet/batches.ts';
import { readUpload } from './sheet/read-upload.ts';
import type { SalesFile } from './sheet/sales-file.ts';
import { count, emptyTally, type Tally } from './tally.ts';
import { dateWarnings } from './warnings.ts';

type ImportCall = Call<typeof importSales>;

const TRIES = 3;
const OVERTAKEN = 'import_overtaken';

/** Imports share the tills' thread, so a server writes one at a time. */
const inTurn = pLimit(1);

function readingOf(file: SalesFile, tally: Tally): Omit<SalesReading, 'id' | 'dry_run' | 'currency' | 'warnings'> {
  const { skipped, sheets, sheet, columns } = file;
  const { orders, lines, preview } = tally;
  return {
    ...{ orders, lines, total: toMajor(tally.totalMinor), refunds: toMajor(tally.refundsMinor) },
    ...{ from: [...tally.dates][0] ?? null, to: [...tally.dates].at(-1) ?? null, already_there: tally.alreadyThere },
    ...{ skipped, skipped_count: file.skippedCount, sheets, sheet, columns, preview, tax_included: file.taxIncluded },
  };
}

/**
 * No lock is held while the batches are written, so a crash blocks nobody. Instead the last write checks that the
 * imports against which the lines were sieved are still the outlet's imports.
 */
async function land(call: ImportCall, file: SalesFile, settings: OutletSettings): Promise<SalesReading> {
  const { services, caller, query, nowMs } = call;
  const [{ outletId }, { currency }, dryRun] = [caller, settings, query.dry_run ?? false];
  const read = <Result>(work: (scope: Scope) => Promise<Result>): Promise<Result> =>
    services.database.read(caller.tenantId, work);
  const earlier = await read((scope) => finishedImports(scope, outletId));
  const sieve = sieveOf(read, outletId, earlier);
  const hidden = hiddenImport(services, caller, { name: query.file_name ?? '', parts: file.batches.length, currency });
  const tally = emptyTally();

  try {
    for (const [part, batch] of file.batches.entries()) {
      const orders = unpackOrders(batch);
      const sieved = await sieve(orders);
      for (const [at, order] of sieved.entries()) count(tally, order, orders[at]?.lines.length ?? 0);
      const fresh = sieved.filter(({ lines }) => lines.length > 0);
      if (!dryRun && fresh.length > 0) await hidden.write(part, fresh);
      await giveWay(dryRun ? 0 : sumBy(fresh, ({ lines }) => lines.length));
    }
    await hidden.finish();
    const ofDates = await read((scope) => dateWarnings(scope, { id: outletId, settings, earlier }, tally, nowMs));
    const adds = !dryRun && tally.lines > 0;
    const reading = {
      ...{ id: adds ? hidden.id : null, dry_run: dryRun, currency, warnings: [...ofDates, ...file.warnings] },
      ...readingOf(file, tally),
    };
    return await transactionOf(importSales, call, async (scope) => {
      if (dryRun) return reading;
      await lockTenant(scope);
      const idsOf = (imports: typeof earlier): string => imports.map(({ id }) => id).join();
      if (idsOf(await finishedImports(scope, outletId)) !== idsOf(earlier)) {
        throw new Refusal(409, OVERTAKEN, 'Other imports kept changing these sales, so nothing was added. Try again');
      }
      if (!adds) return reading;
      await hidden.reveal(scope, tally);
      const particulars = noted({
        ...{ File: query.file_name, Dates: `${reading.from} to ${reading.to}` },
        ...{ Orders: String(tally.orders), Total: formatMoney(tally.totalMinor, currency) },
      });
      await recordEvent({ ...call, scope }, { kind: 'sales', action: 'Imported sales', particulars, outletId });
      return reading;
    });
  } finally {
    // Should this fail too, the job finds the import gone still.
    await hidden.abandon().catch((error) => services.log.error({ err: error }, 'an import was not given up'));
  }
}

export async function importSalesFile(call: ImportCall): Promise<SalesReading> {
  await attempt(call.services, { import: call.caller.tenantId });
  const [file, settings] = await readUpload(call);
  if (call.query.dry_run) return land(call, file, settings);
  for (let tries = 1; ; tries += 1) {
    try {
      return await inTurn(land, call, file, settings);
    } catch (error) {
      if (tries === TRIES || !(error instanceof Refusal) || error.code !== OVERTAKEN) throw error;
    }
  }
}
