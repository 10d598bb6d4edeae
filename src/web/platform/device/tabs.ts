import type { TabMessage, Tabs } from '../../../replica/ports.ts';

/** The sending tab reports after every poll, so one that is silent for this long is asleep. */
export const SENDER_SILENCE_MS = 10_000;

/** Several tabs that send at once are wasteful and no less safe, so in any doubt a tab sends for itself. */
export function browserTabs(name: string): Tabs {
  let channel: BroadcastChannel | null = null;
  let onSenderHeard = (): void => {};

  return {
    lead(onLead, signal) {
      // A page served over plain HTTP has no locks.
      if (!navigator.locks) return onLead();
      let leading = false;
      let watch: ReturnType<typeof setTimeout> | undefined;

      function lead(): void {
        if (leading || signal.aborted) return;
        leading = true;
        onLead();
      }

      // A tablet suspends a background tab without taking its lock away.
      onSenderHeard = () => {
        clearTimeout(watch);
        if (!leading) watch = setTimeout(lead, SENDER_SILENCE_MS);
      };
      onSenderHeard();

      const hold = (): Promise<unknown> => {
        lead();
        return new Promise((release) => signal.addEventListener('abort', release));
      };
      navigator.locks.request(name, { signal }, hold).catch(lead);
    },

    tell: (message) => channel?.postMessage(message),

    listen(onMessage, signal) {
      channel = new BroadcastChannel(name);
      channel.onmessage = ({ data }: MessageEvent<TabMessage>) => {
        if (data.type === 'reached') onSenderHeard();
        onMessage(data);
      };
      signal.addEventListener('abort', () => {
        channel?.close();
        channel = null;
      });
    },
  };
}
