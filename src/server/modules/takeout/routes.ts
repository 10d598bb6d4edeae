import { Readable } from 'node:stream';
import { createExportLink, exportEverything, followExportLink, ZIP_TYPE } from '../../../protocol/routes/takeout.ts';
import { writeEntries } from '../../platform/audit/entries.ts';
import { originOf } from '../../platform/audit/origin.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import { instantOf } from '../../platform/clock.ts';
import { writeZip } from '../../platform/files/write-zip.ts';
import { bareRoute, type Call, type Download, type Route } from '../../platform/http/route.ts';
import { requireWholeRestaurant } from '../customers/whole-restaurant.ts';
import { filesOf } from './files.ts';
import type { Read } from './pages.ts';
import { holderOf, newTicket, TICKET_MS } from './tickets.ts';

type ExportCall = Pick<Call<typeof exportEverything>, 'services' | 'caller' | 'nowMs' | 'address' | 'headers'>;

function requireEveryOutlet({ services, caller }: ExportCall): Promise<void> {
  const message = 'The export holds outlets where you do not work';
  return services.database.read(caller.tenantId, (scope) => requireWholeRestaurant(scope, caller, message));
}

async function allow(call: ExportCall): Promise<void> {
  await requireEveryOutlet(call);
  await attempt(call.services, { wholeExport: call.caller.tenantId });
}

/** It is logged before its first byte, since a part of it is as private as the whole. */
async function download(call: ExportCall): Promise<Download> {
  const { services, caller, nowMs } = call;
  const event = { kind: 'security', action: 'Exported everything', outletId: null } as const;
  await services.database.write(caller.tenantId, (scope) => writeEntries(scope, originOf(call), [event], nowMs));
  const read: Read = (work) => services.database.report(caller.tenantId, work);

  async function* zip(): AsyncGenerator<Buffer> {
    const pieces = writeZip(filesOf(read, caller, nowMs), new Date(nowMs));
    // Apart from the yield, which throws when the client hangs up.
    const next = (): ReturnType<typeof pieces.next> =>
      pieces.next().catch((error) => {
        services.log.error({ err: error, tenant: caller.tenantId }, 'an export failed, and its download was cut off');
        throw error;
      });
    for (let piece = await next(); !piece.done; piece = await next()) yield piece.value;
  }
  const fileName = `pangat-export-${instantOf(nowMs).slice(0, 10)}.zip`;
  return { contentType: ZIP_TYPE, fileName, content: Readable.from(zip(), { objectMode: false }) };
}

export const takeoutRoutes: Route[] = [
  bareRoute(exportEverything, async (call) => {
    await allow(call);
    return download(call);
  }),

  // The export is counted here, where a page can show the refusal.
  bareRoute(createExportLink, async (call) => {
    await allow(call);
    const untilMs = call.nowMs + TICKET_MS;
    const ticket = newTicket(call.services, call.headers.authorization, untilMs);
    return { url: `${followExportLink.path}?ticket=${ticket}`, expires_at: instantOf(untilMs) };
  }),

  bareRoute(followExportLink, async (call) => {
    await attempt(call.services, { exportDownload: call.address });
    const admitted = { ...call, caller: await holderOf(call.services, call.query.ticket) };
    await requireEveryOutlet(admitted);
    return download(admitted);
  }),
];
