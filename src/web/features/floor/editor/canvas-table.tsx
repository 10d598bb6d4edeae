import { clsx } from 'clsx';
import { MoveDiagonal2, RotateCw } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { boxOf, type Place } from '../../../../domain/floor/place.ts';
import { tableText } from '../../../../domain/printing/wording.ts';
import type { PlanTable } from '../../../../protocol/routes/floor.ts';
import { viewBoxOf } from '../../../ui/floor/frame.ts';
import { TableShape } from '../../../ui/floor/table-shape.tsx';
import { counted } from '../../../ui/report/words.ts';
import { turned } from './moves.ts';

/** From the table's edge to a handle's middle, so that a finger on a small table does not land on one. */
const HANDLE_GAP_PX = { resize: 12, rotate: 26 };

interface CanvasTableProps {
  table: PlanTable;
  /** Pixels to a centimetre. */
  scale: number;
  isChosen: boolean;
  helpId: string;
}

/** It has no handlers: the canvas listens for all of its tables at once. */
export const CanvasTable = memo(function CanvasTable({
  table,
  scale,
  isChosen,
  helpId,
}: CanvasTableProps): ReactElement {
  const { id, name, capacity, section, place } = table;
  const box = boxOf(place);
  const [width, height] = [(box.right - box.left) * scale, (box.bottom - box.top) * scale];
  return (
    <button
      type="button"
      data-id={id}
      aria-label={[tableText(name), counted(capacity, 'seat'), section].filter(Boolean).join(', ')}
      aria-pressed={isChosen}
      aria-describedby={helpId}
      className={clsx(
        'pointer-events-none absolute scroll-m-12 touch-none rounded-card outline-offset-4',
        isChosen && 'z-1',
      )}
      style={{ left: box.left * scale, top: box.top * scale, width, height }}
    >
      <svg
        aria-hidden
        viewBox={viewBoxOf(box)}
        className="absolute inset-0 size-full cursor-move touch-none overflow-visible"
      >
        <TableShape
          place={place}
          capacity={capacity}
          className={isChosen ? 'fill-info-soft stroke-focus stroke-4' : 'fill-raised stroke-line-strong stroke-2'}
        />
      </svg>
      <span className="relative flex flex-col px-1 text-xs">
        <span className="truncate font-display text-base font-bold">{name}</span>{' '}
        {Math.min(place.width, place.depth) * scale >= 70 && (
          <>
            <span className="truncate">{counted(capacity, 'seat')}</span> <span className="truncate">{section}</span>
          </>
        )}
      </span>
    </button>
  );
});

/** For a pointer only. The keyboard and the table's form do the same. */
export function Handles({ id, place, scale }: { id: string; place: Place; scale: number }): ReactElement[] {
  const [across, down] = [(place.width * scale) / 2, (place.depth * scale) / 2];
  const handles = [
    { grip: 'resize', Icon: MoveDiagonal2, x: across + HANDLE_GAP_PX.resize, y: down + HANDLE_GAP_PX.resize },
    { grip: 'rotate', Icon: RotateCw, x: across + HANDLE_GAP_PX.rotate, y: -down + HANDLE_GAP_PX.resize },
  ];
  return handles.map(({ grip, Icon, ...offset }) => {
    const { x, y } = turned(offset, place.rotation);
    return (
      <span
        key={grip}
        aria-hidden
        data-id={id}
        data-grip={grip}
        className="absolute z-2 grid size-11 -translate-1/2 cursor-grab touch-none place-items-center rounded-full"
        style={{ left: place.x * scale + x, top: place.y * scale + y }}
      >
        <Icon className="size-7 rounded-full bg-info p-1.5 text-on-info shadow-raised" />
      </span>
    );
  });
}
