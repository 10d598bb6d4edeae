import type { ReactElement } from 'react';
import { Notice } from '../notice.tsx';
import { counted, formatCount } from '../report/words.ts';
import { ScrollArea } from '../scroll-area.tsx';
import type { Tone } from '../tone.ts';

const LINES_SHOWN = 200;

interface ListProps {
  tone: Tone;
  title: string;
  lines: readonly string[];
  total: number;
}

function List({ tone, title, lines, total }: ListProps): ReactElement | null {
  if (total === 0) return null;
  const shown = lines.slice(0, LINES_SHOWN);
  return (
    <Notice tone={tone} title={title}>
      <ScrollArea label={title} className="max-h-28">
        <ul className="wrap-anywhere">
          {[...new Set(shown)].map((line) => (
            <li key={line}>{line}</li>
          ))}
          {total > shown.length && <li>And {formatCount(total - shown.length)} more.</li>}
        </ul>
      </ScrollArea>
    </Notice>
  );
}

interface RemarksProps {
  skipped: readonly { row: number; reason: string }[];
  /** Where the server lists only the first of them. */
  skippedCount?: number;
  warnings: readonly string[];
  /** The import has happened. */
  isDone?: boolean;
}

/** The rows that an import would skip, and its warnings. */
export function Remarks({ skipped, skippedCount = skipped.length, warnings, isDone }: RemarksProps): ReactElement {
  return (
    <>
      <List
        tone="warn"
        title={`${counted(skippedCount, 'row')} ${isDone ? 'skipped' : 'will be skipped'}`}
        lines={skipped.map(({ row, reason }) => `Row ${row}: ${reason}`)}
        total={skippedCount}
      />
      <List tone="info" title="Worth a look" lines={warnings} total={warnings.length} />
    </>
  );
}
