import { Readable } from 'node:stream';
import { createExportLink, exportEverything, followExportLink, ZIP_TYPE } from '../../../protocol/routes/takeout.ts';
import { writeEntries } from '../../platform/audit/entries.ts';
import { originOf } from '../../platform/audit/origin.ts';
import { admit } from '../../platform/auth/admit.ts';
import type { Caller } from '../../platform/auth/caller.ts';
import { attempt } from '../../platform/auth/rate-limits.ts';
import { instantOf } from '../../platform/clock.ts';
import { writeZip } from '../../platform/files/write-zip.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import { bareRoute, type Call, type Download, type Route } from '../../platform/http/route.ts';
import { requireWholeRestaurant } from '../customers/whole-restaurant.ts';
import { filesOf } from './files.ts';
import type { Read } from './pages.ts';
import { credentialIn, newTicket, TICKET_MS } from './tickets.ts';

type ExportCall = Pick<Call<typeof exportEverything>, 'services' | 'caller' | 'nowMs' | 'address' | 'headers'>;

const READMIT_MS = 5_000;

function requireEveryOutlet({ services, caller }: Pick<ExportCall, 'services' | 'caller'>): Promise<void> {
  const message = 'The export holds outlets where you do not work';
  return services.database.read(caller.tenantId, (scope) => requireWholeRestaurant(scope, caller, message));
}

async function allow(call: ExportCall): Promise<void> {
  await requireEveryOutlet(call);
  await attempt(call.services, { wholeExport: call.caller.tenantId });
}

async function admitted(services: ExportCall['services'], credential: ExportCall['headers']): Promise<Caller> {
  const caller = (await admit(services, exportEverything, credential)) as Caller;
  await requireEveryOutlet({ services, caller });
  return caller;
}

/** A client can hold a download still for as long as it likes, and each page is read afresh. */
function readWhileAdmitted({ services, caller }: ExportCall, credential: ExportCall['headers']): Read {
  let checkAtMs = services.clock() + READMIT_MS;
  return async (work) => {
    if (services.clock() >= checkAtMs) {
      await admitted(services, credential);
      checkAtMs = services.clock() + READMIT_MS;
    }
    return services.database.report(caller.tenantId, work);
  };
}

/** It is logged before its first byte, since a part of it is as private as the whole. */
async function download(call: ExportCall, credential: ExportCall['headers']): Promise<Download> {
  const { services, caller, nowMs } = call;
  const event = { kind: 'security', action: 'Exported everything', outletId: null } as const;
  await services.database.write(caller.tenantId, (scope) => writeEntries(scope, originOf(call), [event], nowMs));
  const read = readWhileAdmitted(call, credential);

  async function* zip(): AsyncGenerator<Buffer> {
    const pieces = writeZip(filesOf(read, caller, nowMs), new Date(nowMs));
    // Apart from the yield, which throws when the client hangs up.
    const next = (): ReturnType<typeof pieces.next> =>
      pieces.next().catch((error) => {
        if (error instanceof Refusal && error.status < 500) throw error;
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
    return download(call, call.headers);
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
    const credential = await credentialIn(call.services, call.query.ticket);
    return download({ ...call, caller: await admitted(call.services, credential) }, credential);
  }),
];
