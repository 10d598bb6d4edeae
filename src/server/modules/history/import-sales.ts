import pLimit from 'p-limit';
import { noted } from '../../../domain/audit/entry.ts';
import { toMajor } from '../../../domain/money/codec.ts';
import { formatMoney } from '../../../domain/money/currency.ts';
import { importSales, type SalesReading } from '../../../protocol/routes/history.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import type { Scope } from '../../platform/database/scope.ts';
import { giveWay } from '../../platform/give-way.ts';
import { Refusal, tooFast } from '../../platform/http/refusal.ts';
import { type Call, transactionOf } from '../../platform/http/route.ts';
import { recordEvent } from '../audit/record.ts';
import { lockTenant } from '../outlets/with-outlet.ts';
import { hiddenImport } from './hidden-import.ts';
import { finishedImports } from './imports.ts';
import { loadMarks } from './marks.ts';
import { unpack } from './sheet/batches.ts';
import { readUpload } from './sheet/read-upload.ts';
import type { SalesFile } from './sheet/sales-file.ts';
import type { Tally } from './tally.ts';
import { dateWarnings } from './warnings.ts';

type ImportCall = Call<typeof importSales>;

const TRIES = 3;
const MAX_WAITING = 20;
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
async function land(call: ImportCall): Promise<SalesReading> {
  const { services, caller, query, nowMs } = call;
  const [{ outletId }, dryRun] = [caller, query.dry_run ?? false];
  const read = <Result>(work: (scope: Scope) => Promise<Result>): Promise<Result> =>
    services.database.read(caller.tenantId, work);
  const earlier = await read((scope) => finishedImports(scope, outletId));
  const [file, settings] = await readUpload(call, await loadMarks(services.database, caller.tenantId, earlier));
  const [{ tally, batches }, { currency }] = [file, settings];
  const hidden = hiddenImport(services, caller, { name: query.file_name ?? '', parts: batches.length, currency });

  try {
    for (const batch of batches) {
      await hidden.write(unpack(batch));
      await giveWay();
    }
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
  if (call.query.dry_run) return land(call);
  if (inTurn.pendingCount >= MAX_WAITING) throw tooFast('files are waiting to be imported', 60_000);
  for (let tries = 1; ; tries += 1) {
    try {
      return await inTurn(land, call);
    } catch (error) {
      if (tries === TRIES || !(error instanceof Refusal) || error.code !== OVERTAKEN) throw error;
    }
  }
}
