import {
  type Announcements,
  DndContext,
  DragOverlay,
  PointerSensor,
  pointerWithin,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { type ReactElement, useId, useRef, useState } from 'react';
import { moved, type Placed, resized } from '../../../domain/dashboard/layout.ts';
import { COLUMNS, HEIGHTS } from '../../../domain/dashboard/widgets.ts';
import { CATALOGUE } from './catalogue.tsx';
import type { Period } from './dashboard.ts';
import { type Editing, Tile } from './tile.tsx';

const POINTER = { activationConstraint: { distance: 4 } };

const silent = (): undefined => undefined;
/** The grid says what changed itself, in the same words however it was done. */
const announcements: Announcements = {
  onDragStart: silent,
  onDragOver: silent,
  onDragEnd: silent,
  onDragCancel: silent,
};

interface GridProps {
  widgets: readonly Placed[];
  period: Period;
  /** Null unless the dashboard is being arranged. */
  onChange: ((widgets: Placed[]) => void) | null;
}

export function Grid({ widgets, period, onChange }: GridProps): ReactElement {
  const hintId = useId();
  const hint = useRef<HTMLParagraphElement>(null);
  const [dragged, setDragged] = useState<Placed>();
  const [news, setNews] = useState('');
  const sensors = useSensors(useSensor(PointerSensor, POINTER));

  function change(next: Placed[], widget: Placed, outcome: string): void {
    setNews(`${CATALOGUE[widget.id].title} ${outcome}`);
    onChange?.(next);
  }

  function moveTo(widget: Placed, index: number): void {
    if (!widgets[index] || widgets[index].id === widget.id) return;
    change(moved(widgets, widget, index), widget, `is now ${index + 1} of ${widgets.length}`);
  }

  function editingOf(widget: Placed, index: number): Editing {
    return {
      hintId,
      isFirst: index === 0,
      isLast: index === widgets.length - 1,
      moveBy: (places) => moveTo(widget, index + places),
      resize(size) {
        const next = resized(widget, size);
        if (next.width === widget.width && next.height === widget.height) return;
        change(
          widgets.with(index, next),
          widget,
          `has width ${next.width} of ${COLUMNS} and height ${next.height} of ${HEIGHTS}`,
        );
      },
      remove() {
        change(widgets.toSpliced(index, 1), widget, 'is removed');
        // Its menu goes with it, and has nowhere to hand the focus back to.
        setTimeout(() => hint.current?.focus({ preventScroll: true }));
      },
    };
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      accessibility={{ announcements }}
      onDragStart={({ active }) => setDragged(widgets.find(({ id }) => id === active.id))}
      onDragCancel={() => setDragged(undefined)}
      onDragEnd={({ active, over }) => {
        setDragged(undefined);
        const widget = widgets.find(({ id }) => id === active.id);
        if (widget)
          moveTo(
            widget,
            widgets.findIndex(({ id }) => id === over?.id),
          );
      }}
    >
      {onChange && (
        <p ref={hint} id={hintId} tabIndex={-1} className="text-sm text-muted outline-none">
          Drag a widget by its dots to move it, and by its corner to resize it. The arrow keys do the same on either.
        </p>
      )}
      <div data-grid className="grid grid-cols-2 gap-3 sm:gap-4 xl:grid-cols-4">
        {widgets.map((widget, index) => (
          <Tile key={widget.id} widget={widget} period={period} editing={onChange && editingOf(widget, index)} />
        ))}
      </div>
      <p aria-live="polite" className="sr-only">
        {news}
      </p>
      <DragOverlay dropAnimation={null}>
        {dragged && (
          <div className="w-max cursor-grabbing rounded-card border bg-raised px-4 py-2.5 font-semibold shadow-raised">
            {CATALOGUE[dragged.id].title}
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}
