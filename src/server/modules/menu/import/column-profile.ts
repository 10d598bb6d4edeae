import { sum } from '../../../../domain/money/arithmetic.ts';
import { cellAt, isPlaceholder, type Row } from '../../../platform/files/table.ts';
import { type Meaning, meaningOf } from './header-meaning.ts';
import { isPriceCell } from './price-cell.ts';

/** What a column is called and what it holds. Shares run from 0 to 1. */
export interface Column {
  index: number;
  header: string;
  meaning: Meaning | null;
  /** One for each sampled row. */
  cells: string[];
  /** The cells that say something. */
  values: string[];
  filled: number;
  distinct: number;
  numeric: number;
  meanLength: number;
}

export function shareOf<T>(values: readonly T[], test: (value: T, at: number) => boolean): number {
  return values.length === 0 ? 0 : values.filter(test).length / values.length;
}

export function profileColumn(index: number, header: string, sample: readonly Row[]): Column {
  const cells = sample.map((row) => cellAt(row, index));
  const values = cells.filter((cell) => !isPlaceholder(cell));
  return {
    index,
    header,
    meaning: meaningOf(header),
    cells,
    values,
    filled: values.length / Math.max(cells.length, 1),
    distinct: new Set(values).size / Math.max(values.length, 1),
    numeric: shareOf(values, isPriceCell),
    meanLength: sum(values.map((value) => value.length)) / Math.max(values.length, 1),
  };
}

/** The first of the columns that score highest, if any scores above zero. */
export function bestColumn(columns: readonly Column[], score: (column: Column) => number): Column | undefined {
  const scores = columns.map(score);
  const best = Math.max(...scores);
  return best > 0 ? columns[scores.indexOf(best)] : undefined;
}
