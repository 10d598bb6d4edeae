import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { Place } from '../../../domain/floor/place.ts';

/** From the table's edge to the middle of a chair's back. */
const CHAIR_GAP = 11;
const HALF_CHAIR = 13;
const CHAIR_ROOM = 44;

function spread(count: number, length: number): number[] {
  return Array.from({ length: count }, (_, index) => ((index + 0.5) / count - 0.5) * length);
}

/** One path for all of a table's chairs, as many as fit around it, since a hall may have a thousand tables. */
function chairs({ shape, width, depth }: Place, capacity: number): string {
  const [x, y] = [width / 2 + CHAIR_GAP, depth / 2 + CHAIR_GAP];
  const count = Math.min(capacity, Math.floor((2 * (width + depth)) / CHAIR_ROOM));
  if (shape === 'booth') return [-y, y].map((side) => `M${6 - width / 2} ${side}h${width - 12}`).join('');
  if (shape === 'round') {
    const backs = Array.from({ length: count }, (_, index) => {
      const angle = (2 * Math.PI * index) / count;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      return `M${x * cos + HALF_CHAIR * sin} ${y * sin - HALF_CHAIR * cos}l${-2 * HALF_CHAIR * sin} ${2 * HALF_CHAIR * cos}`;
    });
    return backs.join('');
  }
  const atEachEnd = Math.floor((count * depth) / (2 * (width + depth)));
  const along = count - 2 * atEachEnd;
  const across = (middle: number, side: number): string => `M${middle - HALF_CHAIR} ${side}h${2 * HALF_CHAIR}`;
  return [
    ...spread(Math.ceil(along / 2), width).map((middle) => across(middle, -y)),
    ...spread(Math.floor(along / 2), width).map((middle) => across(middle, y)),
    ...spread(atEachEnd, depth).flatMap((middle) =>
      [-x, x].map((side) => `M${side} ${middle - HALF_CHAIR}v${2 * HALF_CHAIR}`),
    ),
  ].join('');
}

interface TableShapeProps {
  place: Place;
  capacity: number;
  /** The fill and stroke of its top. */
  className: string;
}

/** A table and its chairs, inside an SVG whose units are the floor's. Only its top takes a tap. */
export function TableShape({ place, capacity, className }: TableShapeProps): ReactElement {
  const { x, y, width, depth, rotation, shape } = place;
  const corner = shape === 'round' ? Math.max(width, depth) : 12;
  return (
    <g transform={`translate(${x} ${y}) rotate(${rotation})`}>
      <path d={chairs(place, capacity)} strokeWidth={9} strokeLinecap="round" className="stroke-line-strong/45" />
      <rect
        x={-width / 2}
        y={-depth / 2}
        width={width}
        height={depth}
        rx={corner}
        ry={corner}
        className={clsx('pointer-events-auto', className)}
      />
    </g>
  );
}
