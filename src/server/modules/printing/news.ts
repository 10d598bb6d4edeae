import type { Database } from '../../platform/database/database.ts';

/** True at the channel's next news, or false after a time. Start it before looking, so that nothing falls in between. */
export function nextNews(database: Database, channel: string, ms: number, stopping?: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    const giveUp = (): void => end(false);
    const timer = setTimeout(giveUp, stopping?.aborted ? 0 : ms);
    const unwatch = database.watch(channel, () => end(true));
    stopping?.addEventListener('abort', giveUp);
    function end(heard: boolean): void {
      clearTimeout(timer);
      unwatch();
      stopping?.removeEventListener('abort', giveUp);
      resolve(heard);
    }
  });
}
