import {
  createPrinter,
  deletePrinter,
  listPrinters,
  PRINTER_LIMITS,
  type PrinterView,
  updatePrinter,
} from '../../../protocol/routes/printers.ts';
import { sliceOf } from '../../platform/http/paging.ts';
import { badInput, clash, limitReached } from '../../platform/http/refusal.ts';
import { type Route, route } from '../../platform/http/route.ts';
import { newId } from '../../platform/ids.ts';
import { patched } from '../../platform/patched.ts';
import type { Services } from '../../platform/services.ts';
import { isLive } from './rules.ts';
import {
  announceChange,
  changePrinter,
  holdQueue,
  OUTLETS_CHANNEL,
  type Place,
  type Printer,
  printerAmong,
  printersOf,
  waitingJobs,
} from './store.ts';
import { type PrinterSettings, printerView, settingsOf, situationOf } from './views.ts';

const UNTRIED = { fault: null, failures: 0, paper_low: 0, last_printed_at: null } as const;
const USUAL = {
  paper: '80mm',
  other_stations: false,
  receipts: false,
  drawer: false,
  fallback_printer_id: null,
} as const;

function checkedColumns(settings: PrinterSettings, printers: readonly Printer[]): Pick<Printer, keyof PrinterSettings> {
  const { id, name, address, fallback_printer_id: fallback } = settings;
  const others = printers.filter((printer) => printer.id !== id);
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
    throw clash('name', 'name_taken', `There is already a printer called ${name}`);
  }
  // A printer takes one connection at a time, so two queues for it would trip each other.
  const twin = others.find((other) => other.address === address);
  if (twin)
    throw clash('address', 'address_taken', `${twin.name} has that address. One printer can take many stations`);
  if (fallback === id) throw badInput('fallback_printer_id', 'A printer cannot be its own fallback');
  if (fallback !== null) printerAmong(others, fallback, 'fallback_printer_id');
  return {
    ...settings,
    stations: JSON.stringify([...new Set(settings.stations)]),
    other_stations: settings.other_stations ? 1 : 0,
    receipts: settings.receipts ? 1 : 0,
    drawer: settings.drawer ? 1 : 0,
  };
}

async function views(services: Services, place: Place): Promise<PrinterView[]> {
  const [situation, waiting] = await Promise.all([situationOf(services, place), waitingJobs(place)]);
  return situation.printers.map((printer) => printerView(printer, waiting, situation));
}

async function saved(services: Services, place: Place, id: string): Promise<PrinterView> {
  announceChange(place);
  return printerAmong(await views(services, place), id);
}

export const printerRoutes: Route[] = [
  route(listPrinters, async ({ services, scope, caller: { outletId }, query }) =>
    sliceOf(await views(services, { scope, outletId }), query),
  ),

  route(createPrinter, async ({ services, scope, caller: { outletId }, body }) => {
    const place = await holdQueue(scope, outletId);
    const printers = await printersOf(place);
    if (printers.length >= PRINTER_LIMITS.printers) throw limitReached('name', PRINTER_LIMITS.printers, 'printers');
    const { name, address } = body;
    const settings = patched<PrinterSettings>({ id: newId(), name, address, stations: [], ...USUAL }, body);
    const free = { leased_job_id: null, busy_until_ms: 0 };
    await scope
      .insert('printers', [{ outlet_id: outletId, ...checkedColumns(settings, printers), ...UNTRIED, ...free }])
      .execute();
    if (printers.length === 0) {
      await scope.shared
        .insertInto('printing_outlets')
        .values({ outlet_id: outletId, restaurant_id: scope.tenantId, busy: 0 })
        .execute();
      scope.announce(OUTLETS_CHANNEL);
    }
    return saved(services, place, settings.id);
  }),

  route(updatePrinter, async ({ services, scope, caller: { outletId }, params: { id }, body }) => {
    const place = await holdQueue(scope, outletId);
    const printers = await printersOf(place);
    const printer = printerAmong(printers, id);
    const columns = checkedColumns(patched(settingsOf(printer), body), printers);
    await changePrinter(place, id, { ...columns, ...(columns.address !== printer.address && UNTRIED) });
    return saved(services, place, id);
  }),

  route(deletePrinter, async ({ scope, caller: { outletId }, params: { id }, nowMs }) => {
    const place = await holdQueue(scope, outletId);
    const [printers, waiting] = await Promise.all([printersOf(place), waitingJobs(place)]);
    const { name, leased_job_id } = printerAmong(printers, id);
    const owed = waiting.filter((job) => job.printer_id === id || job.id === leased_job_id);
    if (owed.some((job) => job.kind !== 'test' && isLive(job, nowMs))) {
      throw clash('id', 'jobs_waiting', `Jobs are waiting for ${name}. Reroute or cancel them first`);
    }
    for (const other of printers.filter((one) => one.fallback_printer_id === id)) {
      await changePrinter(place, other.id, { fallback_printer_id: null });
    }
    await scope.delete('printers').where('outlet_id', '=', outletId).where('id', '=', id).execute();
    if (printers.length === 1) {
      await scope.shared.deleteFrom('printing_outlets').where('outlet_id', '=', outletId).execute();
    }
    announceChange(place);
    return { id, deleted: true as const };
  }),
];
