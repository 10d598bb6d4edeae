import type { ReactElement } from 'react';
import { useSettings } from '../../../platform/office.ts';
import { chartColour } from '../../../ui/charts/points.ts';
import { formatHour } from '../../../ui/report/dates.ts';
import { ScrollArea } from '../../../ui/scroll-area.tsx';
import { figureIn, type TableProps, textIn } from '../rows.ts';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

function shade(share: number): string {
  return `color-mix(in oklab, ${chartColour(0)} ${Math.round(12 + 88 * share)}%, var(--color-surface))`;
}

export function HeatMap({ table, currency, onOpen }: TableProps): ReactElement {
  const firstHour = Number.parseInt(useSettings().day_starts_at, 10);
  const timed = new Map(table.rows.filter(({ key }) => key.length > 1).map((row) => [row.key, row]));
  const busiest = [...timed.values()].toSorted((a, b) => figureIn(b, 'total') - figureIn(a, 'total'))[0];
  if (!busiest) return <p className="text-muted">These sales have no times.</p>;
  const day = Array.from({ length: 24 }, (_, index) => String((firstHour + index) % 24).padStart(2, '0'));
  const isUsed = (hour: string): boolean => WEEKDAYS.some((_, index) => timed.has(`${index + 1} ${hour}`));
  const hours = day.slice(day.findIndex(isUsed), day.findLastIndex(isUsed) + 1);
  const inWords = (row: typeof busiest): string => `${row.cells.name}: ${textIn(table, row, 'total', currency)}`;
  return (
    <>
      <ScrollArea label="Heat map" className="w-full contain-inline-size">
        <div
          className="grid gap-1 p-0.5 text-xs text-muted"
          style={{ gridTemplateColumns: `2.25rem repeat(${hours.length}, minmax(2.5rem, 6rem))` }}
        >
          <span />
          {hours.map((hour) => (
            <span key={hour} className="text-center whitespace-nowrap">
              {formatHour(Number(hour))}
            </span>
          ))}
          {WEEKDAYS.map((weekday, index) => (
            <div key={weekday} className="contents">
              <span className="self-center">{weekday}</span>
              {hours.map((hour) => {
                const row = timed.get(`${index + 1} ${hour}`);
                if (!row) return <span key={hour} className="h-9 rounded-sm bg-sunken" />;
                return (
                  <button
                    key={hour}
                    type="button"
                    aria-label={inWords(row)}
                    title={inWords(row)}
                    className="h-9 rounded-sm hover:outline-2 hover:outline-ink"
                    style={{
                      background: shade(Math.max(0, figureIn(row, 'total')) / (figureIn(busiest, 'total') || 1)),
                    }}
                    onClick={() => onOpen(row.behind)}
                  />
                );
              })}
            </div>
          ))}
        </div>
      </ScrollArea>
      <p className="mt-3 flex flex-wrap items-center gap-2 text-xs text-muted">
        Quiet
        <span
          aria-hidden
          className="h-2 w-24 rounded-full"
          style={{ background: `linear-gradient(to right, ${shade(0)}, ${shade(1)})` }}
        />
        Busy
        <span className="basis-full">The busiest is {inWords(busiest)}.</span>
      </p>
    </>
  );
}
