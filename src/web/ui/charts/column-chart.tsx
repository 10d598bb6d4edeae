import type { ReactElement } from 'react';
import { Bar, CartesianGrid, ComposedChart, Line, Rectangle, Tooltip, XAxis, YAxis } from 'recharts';
import type { Currency } from '../../../domain/money/currency.ts';
import { AXIS } from './plot.ts';
import { PointTable, PointTooltip } from './point-text.tsx';
import { chartColour, type Point, shortMoney } from './points.ts';

interface ColumnChartProps {
  label: string;
  points: readonly Point[];
  currency: Currency;
  /** Names the columns and the line that they are compared with. Without it there is no line. */
  legend?: { now: string; before: string };
  height?: number;
  /** For a pointer. Offer the same to a keyboard elsewhere. */
  onPick?: (index: number) => void;
}

const COLUMN = chartColour(0);
const LINE = 'var(--color-ink)';

function Legend({ now, before }: { now: string; before: string }): ReactElement {
  return (
    <div aria-hidden className="mt-2 flex flex-wrap justify-center gap-x-5 gap-y-1 text-xs text-muted">
      <span className="flex items-center gap-1.5">
        <span className="size-2.5 rounded-xs" style={{ background: COLUMN }} />
        {now}
      </span>
      <span className="flex items-center gap-1.5">
        <span className="w-4 border-t-2 border-dashed" style={{ borderColor: LINE }} />
        {before}
      </span>
    </div>
  );
}

export function ColumnChart({ label, points, currency, legend, height = 256, onPick }: ColumnChartProps): ReactElement {
  return (
    <figure aria-label={label} className="relative min-w-0">
      <ComposedChart
        responsive
        width="100%"
        height={height}
        data={[...points]}
        aria-label={`${label}. Arrow keys show each figure.`}
        margin={{ top: 8, right: 4, bottom: 0, left: 0 }}
        barCategoryGap="16%"
      >
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis {...AXIS} dataKey="name" tickFormatter={tickOf(points)} minTickGap={20} height={24} />
        <YAxis {...AXIS} width="auto" allowDecimals={false} tickFormatter={(minor) => shortMoney(minor, currency)} />
        <Tooltip
          isAnimationActive={false}
          cursor={{ stroke: 'var(--color-line-strong)' }}
          content={({ payload }) => <PointTooltip point={payload[0]?.payload} currency={currency} />}
        />
        <Bar
          dataKey="minor"
          maxBarSize={44}
          cursor={onPick && 'pointer'}
          onClick={({ payload }) => onPick?.(points.findIndex(({ name }) => name === payload.name))}
          isAnimationActive={false}
          shape={({ x, y, width, height, payload }) => (
            <Rectangle
              {...{ x, y, width, height }}
              radius={[3, 3, 0, 0]}
              fill={COLUMN}
              fillOpacity={payload.unfinished ? 0.45 : 1}
            />
          )}
        />
        {legend && (
          <Line
            dataKey="before.minor"
            type="monotone"
            stroke={LINE}
            strokeWidth={1.25}
            strokeDasharray="4 3"
            dot={false}
            isAnimationActive={false}
          />
        )}
      </ComposedChart>
      {legend && <Legend {...legend} />}
      <PointTable label={label} points={points} currency={currency} beforeLabel={legend?.before} />
    </figure>
  );
}

/** The axis is keyed by name, since ticks repeat in a range of more than a year. */
function tickOf(points: readonly Point[]): (name: string) => string {
  const ticks = new Map(points.map((point) => [point.name, point.tick]));
  return (name) => ticks.get(name) ?? name;
}
