import type { TabMessage, Tabs } from '../../../replica/ports.ts';

export function browserTabs(name: string): Tabs {
  let channel: BroadcastChannel | null = null;
  return {
    lead(onLead, signal) {
      // A page served over plain HTTP has no locks. Every tab then sends, which is wasteful and no less safe.
      if (!navigator.locks) return onLead();
      const hold = (): Promise<unknown> => {
        onLead();
        return new Promise((release) => signal.addEventListener('abort', release));
      };
      navigator.locks.request(name, { signal }, hold).catch(() => signal.aborted || onLead());
    },

    tell: (message) => channel?.postMessage(message),

    listen(onMessage, signal) {
      channel = new BroadcastChannel(name);
      channel.onmessage = ({ data }: MessageEvent<TabMessage>) => onMessage(data);
      signal.addEventListener('abort', () => {
        channel?.close();
        channel = null;
      });
    },
  };
}
