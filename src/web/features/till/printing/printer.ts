import { z } from 'zod';
import { type OutletSettings, PAPER_SIZES, type PaperSize } from '../../../../domain/outlet/outlet.ts';
import { ROLLS, type Roll } from '../../../../domain/printing/slip.ts';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { stored, useStored } from '../stored.ts';
import { type Pairing, pairingSchema } from './attached/port.ts';

export interface Printer {
  paper: PaperSize;
  /** What the attached printer holds, which stays the same while the paper is A4. */
  roll: Roll;
  ticketsOnSend: boolean;
  /**
   * While offline it also prints what the network printers would, and they then do not. A print dialog that nobody
   * asked for, on a waiter's phone, would be closed and the ticket lost.
   */
  standsIn: boolean;
  invoiceOnPay: boolean;
  drawerOnCash: boolean;
  /** The printer that is plugged into this till. */
  attached: Pairing | null;
  /** A network printer that takes this till's bills and invoices. */
  receiptPrinterId: string | null;
}

const choices = z
  .object({
    paper: z.enum(PAPER_SIZES),
    roll: z.enum(ROLLS),
    ticketsOnSend: z.boolean(),
    invoiceOnPay: z.boolean(),
    drawerOnCash: z.boolean(),
    attached: pairingSchema.nullable(),
    receiptPrinterId: z.string().nullable(),
  })
  .partial();
export const storedChoices = stored<Partial<Printer>>('printer', choices, () => ({}));

/** The outlet's settings, until someone chooses otherwise at this till. */
export function printerOf(settings: OutletSettings, chosen: Partial<Printer>): Printer {
  const { paper = settings.receiptPaper, roll = '80mm' } = chosen;
  return {
    ticketsOnSend: !settings.kitchenDisplay,
    standsIn: chosen.ticketsOnSend ?? (!settings.kitchenDisplay && Boolean(chosen.attached)),
    invoiceOnPay: false,
    drawerOnCash: true,
    attached: null,
    receiptPrinterId: null,
    ...chosen,
    paper,
    roll: paper === 'a4' ? roll : paper,
  };
}

export function usePrinter(): [Printer, (change: Partial<Printer>) => void] {
  const { settings } = useReplicaState();
  const [chosen, update] = useStored(storedChoices);
  return [printerOf(settings, chosen), (change) => update((all) => ({ ...all, ...change }))];
}
