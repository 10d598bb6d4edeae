import { type Ingredient, nameKey } from '../../../domain/stock/ingredient.ts';
import type { StockImport } from '../../../protocol/routes/stock-files.ts';
import type { Notes } from '../../platform/files/notes.ts';
import { cleanText, quoted } from '../../platform/files/table.ts';
import type { Request } from '../../workflows/counter.ts';
import type { FileRow, StockFile } from './reading/read-stock-file.ts';

export type Entry = StockImport['preview'][number];

/** What an import would do, worked out under the locks that doing it needs. */
export interface Plan {
  entries: Entry[];
  carryOut(): Promise<unknown>;
}

export type Planner = (request: Request, file: StockFile, notes: Notes) => Promise<Plan>;

/** Why a row cannot be used. It is no `Error`, since a file may have thousands and none needs a stack. */
export class RowFault {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason.endsWith('.') || reason.endsWith('?') ? reason : `${reason}.`;
  }
}

/** Undefined when the row is skipped. */
export function tryRow<Result>(notes: Notes, row: FileRow, read: () => Result): Result | undefined {
  try {
    if (row.isRagged) throw new RowFault('It has more cells than the header. Is a comma outside quotes?');
    return read();
  } catch (fault) {
    if (!(fault instanceof RowFault)) throw fault;
    notes.skip(row.number, fault.reason);
    return undefined;
  }
}

/** As a name is after a trip through a file. */
export function keyOf(name: string): string {
  return nameKey(cleanText(name));
}

export function byName<Named extends { name: string }>(all: Iterable<Named>): Map<string, Named> {
  return new Map([...all].map((one) => [keyOf(one.name), one]));
}

export function isTotal(cell: string | undefined): boolean {
  return /^(?:grand |sub[ -]?)?totals?\b|^sum\W*$/i.test(cell ?? '');
}

export function fitting(text: string, maxLength: number, what: string): string {
  if (text.length > maxLength) throw new RowFault(`The ${what} is longer than ${maxLength} characters`);
  return text;
}

/** A stray stop after a name is no other name. */
export function lookUp<Named>(known: ReadonlyMap<string, Named>, name = ''): Named | undefined {
  return known.get(keyOf(name)) ?? known.get(keyOf(name).replace(/[.,;:]$/, ''));
}

export function ingredientNamed(known: ReadonlyMap<string, Ingredient>, name: string | undefined): Ingredient {
  if (!name) throw new RowFault('It names no ingredient');
  const ingredient = lookUp(known, name);
  if (!ingredient && isTotal(name)) throw new RowFault('It is a total');
  if (!ingredient) throw new RowFault(`There is no ingredient called ${quoted(name)}. Add or import it first`);
  if (ingredient.archived) throw new RowFault(`${ingredient.name} is archived. Restore it first`);
  return ingredient;
}

/** Refuses a second row about the same thing. */
export function onceEach(): (name: string, row: FileRow) => void {
  const seen = new Map<string, number>();
  return (name, { number }) => {
    const first = seen.get(keyOf(name));
    if (first !== undefined) throw new RowFault(`${quoted(name)} is in row ${first} already`);
    seen.set(keyOf(name), number);
  };
}
