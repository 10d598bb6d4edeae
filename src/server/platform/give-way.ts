import { setTimeout as sleep } from 'node:timers/promises';

const REST_MS = 3;

/** A sale takes several turns of the event loop, and without a real timer each of them would wait for a piece of work. */
export function giveWay(): Promise<void> {
  return sleep(REST_MS);
}
