import type { ReactElement } from 'react';
import { CartesianGrid, ReferenceLine, Scatter, ScatterChart, Tooltip, XAxis, YAxis } from 'recharts';
import { minorOf } from '../../../../domain/money/codec.ts';
import { DISH_KINDS, type DishKind } from '../../../../domain/reports/menu-engineering.ts';
import { AXIS, TOOLTIP_CLASS } from '../../../ui/charts/plot.ts';
import { shortMoney } from '../../../ui/charts/points.ts';
import { type RowView, type TableProps, textIn } from '../rows.ts';

/** In the order of the chart's corners. Each has a shape too, so that colour is not all that tells them apart. */
const LOOKS = {
  Puzzle: { colour: 'var(--color-info)', shape: 'diamond', sign: '◆' },
  Star: { colour: 'var(--color-ok)', shape: 'star', sign: '★' },
  Dog: { colour: 'var(--color-danger)', shape: 'triangle', sign: '▲' },
  Workhorse: { colour: 'var(--color-warn)', shape: 'circle', sign: '●' },
} as const satisfies Record<DishKind, object>;

const NAMED = 4;
const RULE = { stroke: 'var(--color-ink)', strokeDasharray: '4 3', ifOverflow: 'extendDomain' } as const;
const TITLE = { fill: 'var(--color-muted)', fontSize: 12 };

export function Quadrants({
  table,
  currency,
  onOpen,
  marks,
}: TableProps & { marks: readonly { value: number | null }[] }): ReactElement {
  const kinds = (Object.keys(LOOKS) as DishKind[]).map((kind) => ({
    kind,
    rows: table.rows.filter(({ cells }) => cells.kind === kind),
  }));
  const tip = (row: RowView | undefined): ReactElement | null =>
    row ? (
      <p className={TOOLTIP_CLASS}>
        <span className="block font-semibold">{row.cells.name}</span>
        {textIn(table, row, 'quantity', currency)} sold, {textIn(table, row, 'each', currency)} on each
      </p>
    ) : null;
  return (
    <div className="grid gap-4 xl:grid-cols-5">
      <figure aria-label="Dishes by units sold and margin on one" className="min-w-0 xl:col-span-3">
        <ScatterChart
          responsive
          width="100%"
          height={360}
          accessibilityLayer={false}
          margin={{ top: 10, right: 16, bottom: 16, left: 8 }}
        >
          <CartesianGrid stroke="var(--color-line)" />
          <XAxis
            {...AXIS}
            type="number"
            dataKey="x"
            label={{ ...TITLE, value: 'Units sold', position: 'bottom', offset: 0 }}
          />
          <YAxis
            {...AXIS}
            type="number"
            dataKey="y"
            tickFormatter={(major) => shortMoney(minorOf(major), currency)}
            label={{
              ...TITLE,
              value: 'Margin on one',
              angle: -90,
              position: 'insideLeft',
              style: { textAnchor: 'middle' },
            }}
          />
          <ReferenceLine {...RULE} x={marks[0]?.value ?? 0} />
          <ReferenceLine {...RULE} y={marks[1]?.value ?? 0} />
          <Tooltip isAnimationActive={false} cursor={false} content={({ payload }) => tip(payload[0]?.payload.row)} />
          {kinds.map(({ kind, rows }) => (
            <Scatter
              key={kind}
              data={rows.map((row) => ({ x: row.cells.quantity, y: row.cells.each, row }))}
              fill={LOOKS[kind].colour}
              shape={LOOKS[kind].shape}
              cursor="pointer"
              isAnimationActive={false}
              onClick={(_point: unknown, index: number) => onOpen(rows[index]?.behind ?? null)}
            />
          ))}
        </ScatterChart>
      </figure>
      <ul aria-label="What to do" className="grid gap-3 sm:grid-cols-2 xl:col-span-2">
        {kinds.map(({ kind, rows }) => (
          <li key={kind} className="rounded-control border p-3 text-sm">
            <p className="font-semibold">
              <span aria-hidden style={{ color: LOOKS[kind].colour }}>
                {LOOKS[kind].sign}
              </span>{' '}
              {kind}s: {rows.length}
            </p>
            <p className="text-xs text-muted">{DISH_KINDS[kind].means}</p>
            <p className="mt-1.5">{DISH_KINDS[kind].advice}</p>
            <p className="mt-1.5 text-xs text-muted wrap-anywhere">
              {rows
                .slice(0, NAMED)
                .map(({ cells }) => cells.name)
                .join(' · ')}
              {rows.length > NAMED && ` and ${rows.length - NAMED} more`}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
