import { z } from 'zod';
import { listPrinters } from '../../../../../protocol/routes/printers.ts';
import { stored, useStored } from '../../stored.ts';
import { usePolling } from './use-polling.ts';

const known = z.array(
  listPrinters.response.pick({
    id: true,
    name: true,
    stations: true,
    other_stations: true,
    receipts: true,
    drawer: true,
    fallback_printer_id: true,
    fault: true,
  }),
);
export type NetworkPrinter = z.output<typeof known>[number];

const storedPrinters = stored('network-printers', known, () => []);

/** As last heard, so that a sale can decide where to print without asking. */
export function useNetworkPrinters(): NetworkPrinter[] {
  return useStored(storedPrinters)[0];
}

export function useFreshPrinters(everyMs: number): void {
  const [, update] = useStored(storedPrinters);
  usePolling(everyMs, async (api, call) => {
    const fresh = known.parse(await api.all(listPrinters, call));
    update((last) => (JSON.stringify(last) === JSON.stringify(fresh) ? last : fresh));
  });
}

/** Where one tap sends a printer's jobs: to its fallback, or else to a working printer, one in the kitchen first. */
export function standInFor(printerId: string, printers: readonly NetworkPrinter[]): NetworkPrinter | undefined {
  const fallbackId = printers.find(({ id }) => id === printerId)?.fallback_printer_id;
  const working = printers.filter(({ id, fault }) => id !== printerId && fault === null);
  return (
    working.find(({ id }) => id === fallbackId) ??
    working.find(({ stations, other_stations }) => stations.length > 0 || other_stations) ??
    working[0]
  );
}
