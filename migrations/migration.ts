export type Dialect = 'sqlite' | 'postgres';

/** A released migration is never edited, and so imports nothing that could change under it. */
export interface Migration {
  name: string;
  statements(dialect: Dialect): string[];
}
