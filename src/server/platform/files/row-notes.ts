const ROWS_NAMED = 5;

export interface SkippedRow {
  row: number;
  reason: string;
}

export interface NotesOnRows {
  /** The first ones, in the file's order. */
  skipped: SkippedRow[];
  skippedCount: number;
  warnings: string[];
}

/** What a reader has to tell of a long file, in a fixed amount of memory. */
export interface RowNotes {
  skip(row: number, reason: string): void;
  /** Rows with the same remark share one warning, so a remark should not quote its cell. */
  remark(row: number, remark: string): void;
  warn(warning: string): void;
  result(): NotesOnRows;
}

export function createRowNotes(mostListed: number): RowNotes {
  const skipped: SkippedRow[] = [];
  const warnings: string[] = [];
  const remarks = new Map<string, { rows: number[]; count: number }>();
  let skippedCount = 0;
  return {
    skip(row, reason) {
      skippedCount += 1;
      if (skipped.length < mostListed) skipped.push({ row, reason });
    },
    remark(row, remark) {
      const seen = remarks.get(remark) ?? { rows: [], count: 0 };
      remarks.set(remark, seen);
      seen.count += 1;
      if (seen.rows.length < ROWS_NAMED) seen.rows.push(row);
    },
    warn: (warning) => void warnings.push(warning),
    result() {
      const remarked = [...remarks].map(([remark, { rows, count }]) => {
        const more = count > rows.length ? ` and ${(count - rows.length).toLocaleString('en-US')} more` : '';
        return `${remark} (${count === 1 ? 'row' : 'rows'} ${rows.join(', ')}${more}).`;
      });
      return { skipped: skipped.toSorted((a, b) => a.row - b.row), skippedCount, warnings: [...warnings, ...remarked] };
    },
  };
}
