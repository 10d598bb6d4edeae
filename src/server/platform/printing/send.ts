import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { isPrinterIp, readPrinterAddress } from '../../../protocol/printer-address.ts';
import type { PrintOutcome } from '../../../protocol/routes/print-agent.ts';
import { ASK_OFFLINE_CAUSE, ASK_PAPER, isStatus, readPaper, readStatus } from './status.ts';

const CONNECT_MS = 2_000;
/** Many printers never answer, and each of their jobs waits this long. */
const STATUS_MS = 300;
const WRITE_MS = 8_000;
const LINGER_MS = 300;

/** Waits for some work to succeed, and says whether it did in time. */
async function within(ms: number, work: Promise<unknown>): Promise<boolean> {
  const timer = new AbortController();
  const succeeded = work.then(
    () => true,
    () => false,
  );
  return Promise.race([succeeded, sleep(ms, false, timer).catch(() => false)]).finally(() => timer.abort());
}

/** It is the address that a name leads to which is checked and then used, so a name cannot lead anywhere else. */
async function connect(socket: Socket, address: string): Promise<void> {
  const read = readPrinterAddress(address);
  if (typeof read === 'string') throw new Error(read);
  const { address: ip } = await lookup(read.host, { family: 4 });
  if (!isPrinterIp(ip) || socket.destroyed) throw new Error('Not a printer');
  await once(socket.connect(read.port, ip), 'connect');
}

interface Answers {
  bytes: number[];
  /** Resolves once there are this many, or the connection has closed. */
  reach(count: number): Promise<void>;
}

function listen(socket: Socket): Answers {
  const bytes: number[] = [];
  let wake = (): void => undefined;
  socket.on('close', () => wake());
  socket.on('data', (chunk: Buffer) => {
    // A printer says a few bytes. Whatever says more is not heeded.
    if (bytes.length < 1_000) bytes.push(...chunk.subarray(0, 1_000).filter(isStatus));
    wake();
  });
  async function reach(count: number): Promise<void> {
    while (bytes.length < count && !socket.destroyed) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  }
  return { bytes, reach };
}

function write(socket: Socket, data: Uint8Array): Promise<void> {
  return new Promise((resolve, reject) => socket.write(data, (error) => (error ? reject(error) : resolve())));
}

async function print(socket: Socket, data: Uint8Array): Promise<PrintOutcome> {
  const answers = listen(socket);
  socket.write(Uint8Array.from([...ASK_OFFLINE_CAUSE, ...ASK_PAPER]));
  await within(STATUS_MS, answers.reach(2));
  const [cause, paper] = answers.bytes;
  const before = readStatus(cause, paper);
  if (before.fault) return { ...before, sent: false };
  if (!socket.writable) return { fault: 'unreachable', paper_low: false, sent: false };

  const cutOff: PrintOutcome = { fault: 'cut_off', paper_low: before.paper_low, sent: true };
  if (paper === undefined) {
    if (!(await within(WRITE_MS, write(socket, data)))) return cutOff;
    // From a printer that says nothing, a reset is the only sign that it did not take everything.
    await within(LINGER_MS, once(socket.end(), 'close'));
    // One that was only slow may have answered by now.
    return socket.errored ? cutOff : { ...readStatus(answers.bytes[0], answers.bytes[1]), sent: true };
  }

  // The answer to a question asked after the job shows that all of the job arrived.
  const count = answers.bytes.length;
  socket.write(Buffer.concat([data, Uint8Array.from(ASK_PAPER)]));
  await within(WRITE_MS, answers.reach(count + 1));
  const after = answers.bytes.slice(count).at(-1);
  if (after === undefined) return cutOff;
  await within(LINGER_MS, once(socket.end(), 'close'));
  return { ...readPaper(after), sent: true };
}

/** Sends one job over raw TCP. It never throws, and takes at most 11 seconds. */
export async function sendToPrinter(address: string, data: Uint8Array): Promise<PrintOutcome> {
  const socket = new Socket().setNoDelay().on('error', () => undefined);
  try {
    if (await within(CONNECT_MS, connect(socket, address))) return await print(socket, data);
    return { fault: 'unreachable', paper_low: false, sent: false };
  } finally {
    socket.destroy();
  }
}
