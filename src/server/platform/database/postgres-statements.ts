import type pg from 'pg';
import { sha256 } from '../ids.ts';

const MAX_PREPARED = 500;
/** Longer ones are bulk inserts, whose text seldom comes again. */
const MAX_PREPARED_LENGTH = 2_500;

/** Any star but that of `count(*)`. */
const EVERY_COLUMN = /(?<!count\()\*/;

export type Send = (client: pg.PoolClient, sql: string, parameters?: readonly unknown[]) => Promise<pg.QueryResult>;

/** Statements sent before the process next waits leave in one write, which is most of what a statement costs it. */
function gather({ connection: { stream } }: pg.PoolClient): void {
  stream.cork();
  process.nextTick(() => stream.uncork());
}

/** Names statements that take parameters, so that each connection parses and plans them once. */
export function statementSender(): Send {
  const names = new Map<string, string>();

  return (client, text, parameters = []) => {
    // A prepared `select *` fails once a migration has added a column.
    const worthNaming =
      parameters.length > 0 &&
      !EVERY_COLUMN.test(text) &&
      text.length <= MAX_PREPARED_LENGTH &&
      names.size < MAX_PREPARED;
    if (worthNaming && !names.has(text)) names.set(text, sha256(text).slice(0, 32));
    gather(client);
    return client.query({ text, name: names.get(text), values: [...parameters] });
  };
}
