import { MoveDiagonal2 } from 'lucide-react';
import { type PointerEvent, type ReactElement, useRef } from 'react';
import type { Size } from '../../../domain/dashboard/layout.ts';
import { IconButton } from '../../ui/button.tsx';
import { onArrow } from './arrows.ts';

/** About what one step of height adds to a chart or a list. */
const HEIGHT_STEP_PX = 100;

interface ResizeHandleProps {
  label: string;
  hintId: string;
  size: Size;
  /** The size under the pointer, or null when the drag is over. */
  onPreview: (size: Size | null) => void;
  onResize: (size: Size) => void;
}

export function ResizeHandle({ label, hintId, size, onPreview, onResize }: ResizeHandleProps): ReactElement {
  const drag = useRef<{ x: number; y: number; columnPx: number; columns: number } | null>(null);

  function begin(event: PointerEvent<HTMLElement>): void {
    const grid = event.currentTarget.closest('[data-grid]');
    if (!grid || event.button !== 0) return;
    const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
    drag.current = { x: event.clientX, y: event.clientY, columnPx: grid.clientWidth / columns, columns };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function sizeAt({ clientX, clientY }: PointerEvent): Size | null {
    if (!drag.current) return null;
    const { x, y, columnPx, columns } = drag.current;
    const across = Math.round((clientX - x) / columnPx);
    // A narrow screen shows fewer columns than were saved, and making a widget taller there must not lose them.
    const width = across < 0 ? Math.min(size.width, columns) + across : size.width + across;
    return { width, height: size.height + Math.round((clientY - y) / HEIGHT_STEP_PX) };
  }

  function end(reached: Size | null): void {
    drag.current = null;
    onPreview(null);
    if (reached) onResize(reached);
  }

  return (
    <IconButton
      icon={MoveDiagonal2}
      label={label}
      aria-describedby={hintId}
      className="cursor-nwse-resize! touch-none"
      onPointerDown={begin}
      onPointerMove={(event) => drag.current && onPreview(sizeAt(event))}
      onPointerUp={(event) => end(sizeAt(event))}
      onPointerCancel={() => end(null)}
      onKeyDown={onArrow((across, down) => onResize({ width: size.width + across, height: size.height + down }))}
    />
  );
}
