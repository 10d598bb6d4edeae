import { z } from 'zod';

export const BAUD_RATES = [9_600, 19_200, 38_400, 115_200] as const;

/** Enough to know the printer again among those that the browser has allowed this page. */
export const pairingSchema = z.object({
  kind: z.enum(['usb', 'serial']),
  name: z.string(),
  identity: z.string(),
  baudRate: z.number().optional(),
});
export type Pairing = z.output<typeof pairingSchema>;

/** An open printer, however it is plugged in. */
export interface Port {
  write: (bytes: Uint8Array) => Promise<void>;
  /** The next byte that it sends. It may never come. */
  read: () => Promise<number | undefined>;
  /** Waits until all that was written has left. */
  flush: () => Promise<void>;
  /** Abandons whatever is under way, and never rejects. */
  close: () => Promise<void>;
}

export interface Connector {
  isOffered: () => boolean;
  /** Shows the browser's chooser, so it must be called from a tap. */
  pair: () => Promise<Pairing>;
  open: (pairing: Pairing) => Promise<Port>;
}

/** Its message is a sentence for whoever is at the till. */
export class PrinterTrouble extends Error {}

export const UNPLUGGED = 'The till’s printer is off or unplugged';
export const IN_USE = 'The till’s printer is held by another program or a driver';
