import { setTimeout as sleep } from 'node:timers/promises';

const LINES_PER_MS = 100;
const USUAL_LINES = 300;

/**
 * Rests after a piece of work, for longer the more lines it had. A sale takes several turns of the event loop, and
 * without a real timer each of them would wait for a piece.
 */
export function giveWay(lines: number = USUAL_LINES): Promise<void> {
  return sleep(Math.max(1, Math.round(lines / LINES_PER_MS)));
}
