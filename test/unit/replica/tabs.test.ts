import { expect, onTestFinished, test, vi } from 'vitest';
import { browserTabs, SENDER_SILENCE_MS } from '../../../src/web/platform/device/tabs.ts';

test('a tab leaves the sending to the one with the lock, until that one falls silent', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('navigator', { locks: { request: () => new Promise(() => {}) } });
  const closing = new AbortController();
  onTestFinished(() => {
    closing.abort();
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  const [holder, other] = [browserTabs('till'), browserTabs('till')];
  const onLead = vi.fn();
  holder.listen(() => {}, closing.signal);
  const heard = new Promise((resolve) => other.listen(resolve, closing.signal));
  other.lead(onLead, closing.signal);

  vi.advanceTimersByTime(SENDER_SILENCE_MS - 1);
  holder.tell({ type: 'reached', online: true });
  await heard;
  vi.advanceTimersByTime(SENDER_SILENCE_MS - 1);
  expect(onLead).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(onLead).toHaveBeenCalledOnce();
});
