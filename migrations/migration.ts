export type Dialect = 'sqlite' | 'postgres';

/** A released migration is never edited, and so imports nothing from outside this folder. */
export interface Migration {
  name: string;
  statements(dialect: Dialect): string[];
}
