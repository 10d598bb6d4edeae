import type { Work } from './engine.ts';
import type { SqliteConnection } from './sqlite-connection.ts';

const MAX_GROUP = 64;

interface Waiting {
  work: Work<unknown>;
  isDraft: boolean;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export interface SqliteWriter {
  write<Result>(work: Work<Result>, isDraft?: boolean): Promise<Result>;
  idle(): Promise<void>;
}

/**
 * Writes that are waiting together share one commit, and so one sync to disk. Each has a savepoint, so a refusal undoes
 * only its own, and none is answered until the commit is done.
 */
export function groupCommitter(connection: SqliteConnection): SqliteWriter {
  const queue: Waiting[] = [];
  let isSyncing = true;
  let draining: Promise<void> | null = null;

  /** Returns the answer to give once the group is safe. */
  async function attempt({ work, resolve, reject }: Waiting): Promise<() => void> {
    let finished = false;
    connection.run('savepoint work');
    try {
      const result = await work(async (sql, parameters) => {
        // A straggler from failed work would otherwise land in somebody else's savepoint, or outside any transaction.
        if (finished || !connection.inTransaction()) throw new Error('The transaction has ended');
        return connection.run(sql, parameters);
      });
      connection.run('release work');
      return () => resolve(result);
    } catch (error) {
      // A full disk makes SQLite abandon the whole transaction, and with it the group.
      if (!connection.inTransaction()) throw error;
      connection.run('rollback to work');
      connection.run('release work');
      return () => reject(error);
    } finally {
      finished = true;
    }
  }

  async function commit(group: Waiting[]): Promise<void> {
    const mustSync = group.some(({ isDraft }) => !isDraft);
    try {
      if (isSyncing !== mustSync) connection.setSyncing(mustSync);
      isSyncing = mustSync;
      connection.run('begin immediate');
      const answers: (() => void)[] = [];
      for (const waiting of group) answers.push(await attempt(waiting));
      connection.run('commit');
      for (const answer of answers) answer();
    } catch (error) {
      if (connection.inTransaction()) connection.run('rollback');
      for (const { reject } of group) reject(error);
    }
  }

  async function drain(): Promise<void> {
    while (queue.length > 0) {
      // One turn of the event loop lets the requests that have already arrived join this group.
      await new Promise(setImmediate);
      await commit(queue.splice(0, MAX_GROUP));
    }
    draining = null;
  }

  return {
    write: (work, isDraft = false) =>
      new Promise((resolve, reject) => {
        queue.push({ work, isDraft, resolve, reject });
        draining ??= drain();
      }),
    idle: async () => draining ?? undefined,
  };
}
