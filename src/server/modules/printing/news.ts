import type { Database } from '../../platform/database/database.ts';

/** Resolves at the channel's next news, or after a time. Start it before looking, so that nothing falls in between. */
export function nextNews(database: Database, channel: string, ms: number, stopping?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, stopping?.aborted ? 0 : ms);
    const unwatch = database.watch(channel, end);
    stopping?.addEventListener('abort', end);
    function end(): void {
      clearTimeout(timer);
      unwatch();
      stopping?.removeEventListener('abort', end);
      resolve();
    }
  });
}
