import { z } from 'zod';
import { PAPER_SIZES, type PaperSize } from '../../../../domain/outlet/outlet.ts';
import { useReplicaState } from '../../../platform/device/use-device.ts';
import { stored, useStored } from '../stored.ts';

interface Printer {
  paper: PaperSize;
  ticketsOnSend: boolean;
  invoiceOnPay: boolean;
}

const choices = z
  .object({ paper: z.enum(PAPER_SIZES), ticketsOnSend: z.boolean(), invoiceOnPay: z.boolean() })
  .partial();
const storedChoices = stored('printer', choices, () => ({}));

/** The outlet's settings, until someone chooses otherwise at this till. */
export function usePrinter(): [Printer, (change: Partial<Printer>) => void] {
  const { settings } = useReplicaState();
  const [chosen, update] = useStored(storedChoices);
  const usual = { paper: settings.receiptPaper, ticketsOnSend: !settings.kitchenDisplay, invoiceOnPay: false };
  return [{ ...usual, ...chosen }, (change) => update((all) => ({ ...all, ...change }))];
}
