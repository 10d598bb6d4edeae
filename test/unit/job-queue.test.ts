import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { jobQueue } from '../../src/server/platform/worker.ts';

const LIMITS = { heapMb: 48, timeMs: 60_000, idleMs: 30_000 };
const newQueue = (limits = {}) => jobQueue('job-worker', import.meta.url, { ...LIMITS, ...limits });

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.runAllTimers().useRealTimers());

test('a thread is kept while jobs keep coming, and ends when idle', async () => {
  const started = new Promise((resolve) => process.once('worker', resolve));
  const queue = newQueue();
  const first = await queue.run('id');
  const thread = await started;
  for (const _ of [1, 2]) {
    vi.advanceTimersByTime(LIMITS.idleMs - 1);
    expect(await queue.run('id')).toBe(first);
  }
  const ended = new Promise((resolve) => thread.once('exit', resolve));
  vi.advanceTimersByTime(LIMITS.idleMs);
  await ended;
  expect(await queue.run('id')).not.toBe(first);
});

test('a job that throws, exits, fills the heap or never ends fails alone, and says why', async () => {
  const queue = newQueue();
  const reasonOf = (job) => queue.run(job).catch(({ reason }) => reason);
  expect(await Promise.all(['throw', 'exit', 'hoard'].map(reasonOf))).toEqual(['crash', 'crash', 'memory']);

  const before = await queue.run('id');
  const [endless, next] = [reasonOf('spin'), queue.run('id')];
  await nextTurn();
  vi.advanceTimersByTime(LIMITS.timeMs);
  expect(await endless).toBe('time');
  expect(await next).toBeGreaterThan(before);
});
