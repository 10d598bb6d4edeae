import type { ReactElement } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { AXIS, TOOLTIP_CLASS } from '../../../ui/charts/plot.ts';
import { chartColour } from '../../../ui/charts/points.ts';
import { formatDate } from '../../../ui/report/dates.ts';
import { labelOf, type TableProps } from '../rows.ts';

const SIDES = ['returning', 'new'];

export function Visits({ table, onOpen }: TableProps): ReactElement {
  return (
    <figure aria-label={table.title} className="min-w-0">
      <BarChart
        responsive
        width="100%"
        height={240}
        data={table.rows.map(({ cells }) => cells)}
        aria-label="Visits. Arrow keys show each day."
      >
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis {...AXIS} dataKey="name" tickFormatter={(date) => formatDate(date, 'short')} minTickGap={20} />
        <YAxis {...AXIS} width="auto" allowDecimals={false} />
        <Tooltip
          isAnimationActive={false}
          cursor={{ fill: 'var(--color-hover)' }}
          content={({ payload: [first] }) =>
            first && (
              <p className={TOOLTIP_CLASS}>
                {formatDate(first.payload.name, 'day')}: {first.payload.returning} repeat, {first.payload.new} first
              </p>
            )
          }
        />
        {SIDES.map((side, colour) => (
          <Bar
            key={side}
            dataKey={side}
            stackId="visits"
            maxBarSize={44}
            fill={chartColour(colour)}
            cursor="pointer"
            isAnimationActive={false}
            onClick={({ payload }) => onOpen({ by: 'day', key: payload.name })}
          />
        ))}
      </BarChart>
      <p aria-hidden className="mt-2 flex justify-center gap-5 text-xs text-muted">
        {SIDES.map((side, colour) => (
          <span key={side} className="flex items-center gap-1.5">
            <span className="size-2.5 rounded-xs" style={{ background: chartColour(colour) }} />
            {labelOf(table, side)}
          </span>
        ))}
      </p>
    </figure>
  );
}
