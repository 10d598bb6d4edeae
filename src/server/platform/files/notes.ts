import type { NotesOnRows, SkippedRow } from './row-notes.ts';

/** Collects what a reader has to tell of a short file. Unlike in `RowNotes`, a remark may quote its cell. */
export interface Notes {
  /** Rows with the same remark share one warning. */
  add: (remark: string, rowNumber: number) => void;
  skip: (rowNumber: number, reason: string) => void;
  result: () => Pick<NotesOnRows, 'skipped' | 'warnings'>;
}

const ROWS_NAMED = 10;
const MAX_REMARKS = 50;

function listRows(rows: readonly number[]): string {
  const more = rows.length > ROWS_NAMED ? ` and ${rows.length - ROWS_NAMED} more` : '';
  return `${rows.length === 1 ? 'row' : 'rows'} ${rows.slice(0, ROWS_NAMED).join(', ')}${more}`;
}

export function createNotes(): Notes {
  const remarks = new Map<string, Set<number>>();
  const skipped: SkippedRow[] = [];
  return {
    add: (remark, rowNumber) => void remarks.set(remark, (remarks.get(remark) ?? new Set<number>()).add(rowNumber)),
    skip: (row, reason) => void skipped.push({ row, reason }),
    result: () => {
      const warnings = [...remarks]
        .slice(0, MAX_REMARKS)
        .map(([remark, rows]) => `${remark} (${listRows([...rows])}).`);
      if (remarks.size > MAX_REMARKS) warnings.push(`${remarks.size - MAX_REMARKS} more warnings are not shown.`);
      return { skipped: skipped.toSorted((a, b) => a.row - b.row), warnings };
    },
  };
}
