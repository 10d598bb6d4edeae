import { EVENT_HEARTBEAT_MS } from '../protocol/sync/exchange.ts';
import type { Clock, Ports } from './ports.ts';
import type { Sender } from './sender.ts';

/** Polling never stops: a proxy may hold events back, and only an exchange proves that sales are getting through. */
export const POLL_MS = 4_000;
const REVOKED_POLL_MS = 60_000;
const SILENCE_MS = EVENT_HEARTBEAT_MS + 3_000;
const FIRST_RETRY_MS = 1_000;
const LAST_RETRY_MS = 8_000;

function backoffMs(failures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** failures, LAST_RETRY_MS);
}

function pause(clock: Clock, delayMs: number, stopped: AbortSignal): Promise<void> {
  if (stopped.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const end = (): void => {
      cancel();
      stopped.removeEventListener('abort', end);
      resolve();
    };
    const cancel = clock.after(delayMs, end);
    stopped.addEventListener('abort', end);
  });
}

/** Follows one event stream until it ends or falls silent, and says whether anything came. */
async function follow({ network, clock }: Ports, sender: Sender, stopped: AbortSignal): Promise<boolean> {
  const stream = new AbortController();
  const close = (): void => stream.abort();
  stopped.addEventListener('abort', close, { signal: stream.signal });
  let cancelWatch = clock.after(SILENCE_MS, close);
  let heard = false;
  let partLine = '';

  function onText(text: string): void {
    cancelWatch();
    cancelWatch = clock.after(SILENCE_MS, close);
    const lines = (partLine + text).split('\n');
    partLine = lines.pop() ?? '';
    // A stream that has just opened shows that the server is back, and may have missed news.
    if (!heard) sender.abandonOverdue();
    if (!heard || lines.some((line) => line.startsWith('data:'))) void sender.sync();
    heard = true;
  }

  await network.listen(onText, stream.signal).catch(() => {});
  cancelWatch();
  close();
  // A stream that ends is the first sign of a server that has gone, and only an exchange can tell.
  if (heard) void sender.sync();
  return heard;
}

/** What the sending tab does until it stops: exchange on news, and on a timer behind that. */
export function keepInTouch(ports: Ports, sender: Sender, isRevoked: () => boolean, stopped: AbortSignal): void {
  async function repeat(attempt: () => Promise<boolean>, restMs: number): Promise<void> {
    let failures = 0;
    while (!stopped.aborted) {
      const succeeded = await attempt();
      const delayMs = succeeded ? restMs : backoffMs(failures);
      failures = succeeded ? 0 : failures + 1;
      // A revoked device still asks: its credential may be unknown only while the wrong database is being served.
      await pause(ports.clock, isRevoked() ? REVOKED_POLL_MS : delayMs, stopped);
    }
  }

  void repeat(sender.sync, POLL_MS);
  void repeat(() => follow(ports, sender, stopped), FIRST_RETRY_MS);
}
