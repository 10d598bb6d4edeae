import type { ReactElement } from 'react';
import { chartColour } from '../../../ui/charts/points.ts';
import { figureIn, labelOf, type RowView, type TableProps, textIn } from '../rows.ts';

/** A bar for each row, with a tick where it stood in the period before. The table below says the same. */
export function Bars({ table, currency, onOpen, rows }: TableProps & { rows: readonly RowView[] }): ReactElement {
  const { measure } = table;
  const size = (row: RowView, key: string): number => Math.abs(figureIn(row, key));
  const longest = Math.max(...rows.flatMap((row) => [size(row, measure), size(row, 'before')])) || 1;
  const part = (row: RowView, key: string): string => `${(100 * size(row, key)) / longest}%`;
  return (
    <div>
      <div className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-3 text-sm sm:grid-cols-[fit-content(18rem)_minmax(0,1fr)_auto]">
        {rows.map((row) => {
          const Line = row.behind ? 'button' : 'div';
          return (
            <Line
              key={row.key}
              {...(row.behind && { type: 'button' as const, onClick: () => onOpen(row.behind) })}
              className="col-span-full grid min-h-8 grid-cols-subgrid items-center rounded-control px-1 text-left hover:bg-hover max-sm:gap-y-1 max-sm:py-1.5"
            >
              <span className="truncate">{textIn(table, row, 'name', currency)}</span>
              <span aria-hidden className="relative h-4 max-sm:order-last max-sm:col-span-full max-sm:h-2">
                <span
                  className="block h-full rounded-xs"
                  style={{ width: part(row, measure), background: chartColour(figureIn(row, measure) < 0 ? 0 : 1) }}
                />
                {size(row, 'before') > 0 && (
                  <span className="absolute -inset-y-1 w-0.5 bg-ink" style={{ left: part(row, 'before') }} />
                )}
              </span>
              <span className="text-right font-medium">{textIn(table, row, measure, currency)}</span>
            </Line>
          );
        })}
      </div>
      {labelOf(table, 'before') && (
        <p aria-hidden className="mt-2 flex items-center justify-center gap-1.5 text-xs text-muted">
          <span className="h-3.5 w-0.5 bg-ink" /> Period before
        </p>
      )}
    </div>
  );
}
