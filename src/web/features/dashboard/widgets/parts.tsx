import type { UseQueryResult } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
import { Meter } from '../../../ui/charts/meter.tsx';
import { formatCount } from '../../../ui/report/words.ts';
import { SkeletonRows } from '../../../ui/skeleton.tsx';

const ROWS_AT_HEIGHT = [3, 7, 12];

export function rowsAt(height: number): number {
  return ROWS_AT_HEIGHT[height - 1] ?? 0;
}

export function Failed({ message, onRetry }: { message: string; onRetry: () => unknown }): ReactElement {
  return (
    <div className="grid justify-items-start gap-2 text-sm">
      <p className="text-danger">{message}</p>
      <Button size="sm" icon={RotateCw} onClick={() => onRetry()}>
        Try again
      </Button>
    </div>
  );
}

interface LiveProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** Like `Loaded`, but small enough for a tile, and it says when what it shows has gone stale. */
export function Live<Data>({ query, children }: LiveProps<Data>): ReactElement {
  if (query.data === undefined) {
    return query.error ? <Failed message={query.error.message} onRetry={query.refetch} /> : <SkeletonRows rows={2} />;
  }
  return (
    <>
      {children(query.data)}
      {query.isError && (
        <Badge dot tone="warn" className="mt-2">
          Not updating
        </Badge>
      )}
    </>
  );
}

export function Quiet({ children }: { children: ReactNode }): ReactElement {
  return <p className="text-muted">{children}</p>;
}

export function Figure({ value, children }: { value: ReactNode; children?: ReactNode }): ReactElement {
  return (
    <>
      {/* Sized by the tile, so that a figure in lakhs still fits two abreast on a phone. */}
      <div className="font-display text-[clamp(1rem,16cqi,1.875rem)] leading-tight font-bold">{value}</div>
      <div className="mt-1.5 flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted">{children}</div>
    </>
  );
}

export interface Row {
  key: string;
  name: ReactNode;
  value: ReactNode;
  /** From 0 to 1, drawn as a bar. */
  share?: number;
}

interface RowsProps {
  label: string;
  rows: readonly Row[];
  height: number;
  /** How many there are, if `rows` is only the first of them. Null says nothing of the rest. */
  count?: number | null;
}

export function Rows({ label, rows, height, count = rows.length }: RowsProps): ReactElement {
  const shown = rows.slice(0, rowsAt(height));
  return (
    <>
      <ul aria-label={label} className="grid grid-cols-1 gap-2.5 not-first:mt-3">
        {shown.map(({ key, name, value, share }) => (
          <li key={key} className="grid grid-cols-1 gap-1">
            <div className="flex items-baseline gap-2">
              <span className="min-w-0 grow truncate font-medium">{name}</span>
              <span className="text-xs whitespace-nowrap text-muted">{value}</span>
            </div>
            {share !== undefined && <Meter part={share} whole={1} />}
          </li>
        ))}
      </ul>
      {count !== null && count > shown.length && (
        <p className="mt-2.5 text-xs text-muted">and {formatCount(count - shown.length)} more</p>
      )}
    </>
  );
}
