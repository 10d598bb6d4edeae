import type { TableView } from '../../../protocol/routes/tables.ts';

export interface Area {
  name: string;
  tables: TableView[];
}

const natural = new Intl.Collator('en', { numeric: true });

/** Tables by number, and areas in the order of their first table. */
export function areasOf(tables: readonly TableView[]): Area[] {
  const sorted = tables.toSorted((a, b) => natural.compare(String(a.number), String(b.number)));
  return [...new Set(sorted.map(({ area }) => area))].map((name) => ({
    name,
    tables: sorted.filter(({ area }) => area === name),
  }));
}

/** "Table 7", but "Window seat" as it is. */
export function tableName({ number }: TableView): string {
  return /^\d/.test(String(number)) ? `Table ${number}` : String(number);
}
