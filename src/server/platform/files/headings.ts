import { isCurrencyMark } from './currency-marks.ts';
import { FileError } from './file-error.ts';
import { cellAt, columnCount, columnLetter, cutText, isPlaceholder, quoted, type Row } from './table.ts';
import { wordsOf } from './words.ts';

const SAMPLES_SHOWN = 3;
const SHOWN_LENGTH = 200;

/** Of two columns that suggest one field, the lower rank has it. */
export interface Heading<Field> {
  field: Field;
  rank: number;
}

export interface SampledColumn {
  index: number;
  header: string;
  /** The filled cells of the first rows. */
  values: string[];
}

export interface ShownColumn<Field> {
  index: number;
  header: string;
  field: Field;
  samples: string[];
}

/** `Price (₹)`, `price_inr` and `PRICE` are one heading. */
export function headingKey(header: string): string {
  const spelt = header.replaceAll('%', ' percent ').replaceAll('#', ' no ');
  const words = wordsOf(spelt.replace(/[([]\s*(?:in )?([^()[\]]+?)\.?\s*[)\]]/g, withoutCurrency));
  return words.filter((word, at) => at === 0 || !/^(?:inr|rs|usd|eur|gbp)$/.test(word)).join('');
}

function withoutCurrency(bracket: string, inside: string): string {
  return isCurrencyMark(inside) || inside === '?' ? '' : bracket;
}

/** Looks a header up in lists of comma-separated phrases, each with its likeliest first. */
export function headingReader<Field extends string>(
  lists: Partial<Record<Field, string>>,
): (header: string) => Heading<Field> | null {
  const headings = new Map<string, Heading<Field>>();
  for (const [field, list] of Object.entries(lists) as [Field, string][]) {
    for (const [rank, phrase] of list.split(',').entries()) headings.set(headingKey(phrase), { field, rank });
  }
  return (header) => headings.get(headingKey(header)) ?? null;
}

export function sampleColumns(header: Row | null, body: readonly Row[]): SampledColumn[] {
  return Array.from({ length: columnCount(header ? [header, ...body] : body) }, (_, index) => ({
    index,
    header: header ? cellAt(header, index) : '',
    values: body.map((row) => cellAt(row, index)).filter((cell) => !isPlaceholder(cell)),
  }));
}

export function shareOfValues({ values }: SampledColumn, fits: (cell: string) => boolean): number {
  return values.filter(fits).length / Math.max(values.length, 1);
}

export function showColumn<Field>({ index, header, values }: SampledColumn, field: Field): ShownColumn<Field> {
  const samples = [...new Set(values)].slice(0, SAMPLES_SHOWN).map((value) => cutText(value, SHOWN_LENGTH));
  return { index, header: cutText(header, SHOWN_LENGTH), field, samples };
}

export function checkMapping<Field extends string>(
  mapping: Readonly<Record<number, Field>>,
  columns: number,
  takeSeveral: readonly Field[],
): void {
  const refuse = (message: string): FileError => new FileError('invalid_mapping', message, 400, 'mapping');
  const taken = new Set<Field>();
  for (const [index, field] of Object.entries(mapping)) {
    if (field !== 'ignore' && Number(index) >= columns) {
      throw refuse(`The file's columns are numbered 0 to ${columns - 1}.`);
    }
    if (taken.has(field) && !takeSeveral.includes(field)) {
      throw refuse(`Only one column can be the ${field.replace('_', ' ')}.`);
    }
    taken.add(field);
  }
}

export function titleOf({ index, header }: SampledColumn): string {
  return header === '' ? columnLetter(index) : `${columnLetter(index)} (${quoted(header)})`;
}
