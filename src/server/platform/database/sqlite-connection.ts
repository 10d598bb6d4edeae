import Sqlite from 'better-sqlite3';

const MAX_CACHED_STATEMENTS = 500;

export interface SqliteConnection {
  run(sql: string, parameters?: readonly unknown[]): unknown[];
  inTransaction(): boolean;
  /** Whether a commit waits for the disk. Not to be changed inside a transaction. */
  setSyncing(isOn: boolean): void;
  close(): void;
}

export function connectSqlite(file: string, mode: 'read' | 'write'): SqliteConnection {
  const database = new Sqlite(file, { readonly: mode === 'read' });
  if (mode === 'write') database.pragma('journal_mode = WAL');
  // Not stored in the file: a database reopened in WAL mode comes back as NORMAL, which can lose a commit.
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  // Savepoints keep their undo log in a temporary file otherwise.
  database.pragma('temp_store = MEMORY');
  const statements = new Map<string, Sqlite.Statement>();

  return {
    run(sql, parameters = []) {
      let statement = statements.get(sql);
      if (!statement) {
        if (statements.size >= MAX_CACHED_STATEMENTS) statements.clear();
        statement = database.prepare(sql);
        statements.set(sql, statement);
      }
      if (statement.reader) return statement.all(parameters);
      statement.run(parameters);
      return [];
    },
    inTransaction: () => database.inTransaction,
    setSyncing: (isOn) => void database.exec(`pragma synchronous = ${isOn ? 'FULL' : 'NORMAL'}`),
    close: () => database.close(),
  };
}
