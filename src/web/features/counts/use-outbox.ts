import { useSyncExternalStore } from 'react';
import { saveCountLines } from '../../../protocol/routes/counts.ts';
import { useSettings } from '../../platform/office.ts';
import { api, currentSession } from '../../platform/session.ts';
import { tabStorage } from '../../platform/session-storage.ts';
import { createOutbox, isWaiting, type Outbox, type OutboxState } from './outbox.ts';

const PAUSE_MS = 400;
const RETRY_MS = 4000;

// It outlives the screen, and goes on sending.
let opened: { outletId: string; outbox: Outbox } | undefined;

function open(outletId: string): Outbox {
  const key = `pangat.countLines.${outletId}`;
  const outbox = createOutbox({
    read: () => JSON.parse(tabStorage().getItem(key) ?? '[]'),
    write: (lines) =>
      lines.length > 0 ? tabStorage().setItem(key, JSON.stringify(lines)) : tabStorage().removeItem(key),
    send: (id, body) => api.call(saveCountLines, { params: { id }, body }),
    now: () => new Date().toISOString(),
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  function flush(): void {
    if (opened?.outbox === outbox && currentSession()) void outbox.flush();
    else schedule(RETRY_MS);
  }
  function schedule(waitMs = outbox.state().trouble ? RETRY_MS : PAUSE_MS): void {
    clearTimeout(timer);
    if (outbox.state().lines.some(isWaiting)) timer = setTimeout(flush, waitMs);
  }
  outbox.watch(() => schedule());
  window.addEventListener('online', flush);
  schedule();
  return outbox;
}

export function useOutbox(): [OutboxState, Outbox] {
  const { outlet_id: outletId } = useSettings();
  if (opened?.outletId !== outletId) opened = { outletId, outbox: open(outletId) };
  const { outbox } = opened;
  return [useSyncExternalStore(outbox.watch, outbox.state), outbox];
}
