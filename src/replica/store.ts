import { type Holdings, NOTHING_HELD, withNews } from './holdings.ts';
import type { Change, ReplicaStorage } from './ports.ts';

/** One tab's copy in memory of what is stored. It never runs ahead of the disk. */
export interface Store {
  held(): Holdings;
  /** Catches up with other tabs. */
  refresh(): Promise<void>;
  /** `decide` sees what is stored at that moment, whoever wrote it. Resolves with whether it wrote. */
  write(decide: (held: Holdings) => Change | null): Promise<boolean>;
}

export function createStore(storage: ReplicaStorage, onChange: () => void): Store {
  let held = NOTHING_HELD;
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn<T>(step: () => Promise<T>): Promise<T> {
    const turn = queue.then(step);
    queue = turn.catch(() => {});
    return turn;
  }

  function hold(next: Holdings): void {
    if (next === held) return;
    held = next;
    onChange();
  }

  async function refresh(): Promise<void> {
    hold(withNews(held, await storage.read(held.head.revision)));
  }

  async function write(decide: (held: Holdings) => Change | null): Promise<boolean> {
    let seen = held;
    let written = null as Change | null;
    try {
      await storage.update(held.head.revision, (news) => {
        seen = withNews(held, news);
        const change = decide(seen);
        written = change && { ...change, head: { ...change.head, revision: seen.head.revision + 1 } };
        return written;
      });
    } catch (error) {
      // A refusal may be due to another tab's work, which the screen should then show.
      hold(seen);
      throw error;
    }
    // A sale only adds commands, so it is spared a second trip to storage.
    if (written?.commands) hold({ ...seen, head: written.head, pending: [...seen.pending, ...written.commands] });
    else if (written) await refresh();
    else hold(seen);
    return written !== null;
  }

  return { held: () => held, refresh: () => inTurn(refresh), write: (decide) => inTurn(() => write(decide)) };
}
