import { afterEach, expect, test, vi } from 'vitest';
import { briefly } from '../../../src/server/modules/payment-methods/briefly.ts';
import { createLogger } from '../../../src/server/platform/logging.ts';

afterEach(() => vi.useRealTimers());

test("a webhook is answered within Razorpay's five seconds however slow its work, whose late failure is logged", async () => {
  vi.useFakeTimers();
  const lines = [];
  let fail = null;
  const work = new Promise((_, reject) => {
    fail = reject;
  });
  const answered = vi.fn();
  briefly(createLogger('error', { write: (line) => lines.push(line) }), work).then(answered);
  await vi.advanceTimersByTimeAsync(4_000);
  expect(answered).toHaveBeenCalled();

  fail(new Error('The database went away'));
  await vi.advanceTimersByTimeAsync(0);
  expect(lines).toEqual([expect.stringContaining('The database went away')]);
});
