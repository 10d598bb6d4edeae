import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 4;

/** `map`, letting other calls through every few milliseconds, so that a large room's planning holds up no till. */
export async function inSlices<Item, Result>(items: readonly Item[], work: (item: Item) => Result): Promise<Result[]> {
  const results: Result[] = [];
  let sliceEndsAt = performance.now() + SLICE_MS;
  for (const item of items) {
    results.push(work(item));
    if (performance.now() < sliceEndsAt) continue;
    await setImmediate();
    sliceEndsAt = performance.now() + SLICE_MS;
  }
  return results;
}
