import { type Connector, type Pairing, type Port, PrinterTrouble } from './port.ts';
import { serial } from './serial.ts';
import { usb } from './usb.ts';

export const CONNECTORS: Record<Pairing['kind'], Connector> = { usb, serial };

/** About a second's worth at the slowest serial speed. */
const CHUNK_BYTES = 1_024;
const PATIENCE_MS = 5_000;
const ANSWER_MS = 300;
/** DLE EOT 2: why are you offline? */
const ASK_STATE = Uint8Array.of(0x10, 0x04, 0x02);
const STOPPED = 'The till’s printer stopped answering';

/** Undefined when it took too long. */
function within<Value>(limitMs: number, work: Promise<Value>): Promise<{ value: Value } | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, limitMs);
    work.then((value) => resolve({ value }), reject).finally(() => clearTimeout(timer));
  });
}

/** A printer with a full buffer says nothing, and the write would wait for ever. */
async function inTime(work: Promise<void>): Promise<void> {
  if (!(await within(PATIENCE_MS, work).catch(() => undefined))) throw new PrinterTrouble(STOPPED);
}

/** Many cheap printers never answer, and are taken to be ready. */
async function checkReady(port: Port): Promise<void> {
  await inTime(port.write(ASK_STATE));
  const state = (await within(ANSWER_MS, port.read()).catch(() => undefined))?.value;
  if (state === undefined || (state & 0b1001_0011) !== 0b0001_0010) return;
  if (state & 0b0000_0100) throw new PrinterTrouble('The till’s printer has its cover open');
  if (state & 0b0010_0000) throw new PrinterTrouble('The till’s printer is out of paper');
  if (state & 0b0100_0000) throw new PrinterTrouble('The till’s printer has jammed or overheated');
}

/**
 * Opens the printer for one slip and lets it go again, so that it can be unplugged in between and any tab can use it.
 * `onStart` is called at the last moment at which nothing can have been printed.
 */
export async function sendToPrinter(
  pairing: Pairing,
  bytes: Uint8Array,
  onStart: () => Promise<unknown>,
): Promise<void> {
  const connector = CONNECTORS[pairing.kind];
  if (!connector.isOffered()) throw new PrinterTrouble('This browser can no longer reach the till’s printer');
  const port = await connector.open(pairing);
  try {
    await checkReady(port);
    await onStart();
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
      await inTime(port.write(bytes.subarray(at, at + CHUNK_BYTES)));
    await inTime(port.flush());
  } finally {
    await within(PATIENCE_MS, port.close());
  }
}
