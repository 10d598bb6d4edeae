import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
} from 'react';
import { boxAround, GRID_CM, type Place } from '../../../../domain/floor/place.ts';
import type { PlanTable } from '../../../../protocol/routes/floor.ts';
import { CanvasTable, Handles } from './canvas-table.tsx';
import { dragged, type Grip, keyed, type Point } from './moves.ts';

/** A tap wobbles, and must not move a table. */
const WOBBLE_PX = 4;
/** Bare floor beyond the last table, to drag into. */
const SPARE_CM = 240;

interface CanvasProps {
  tables: readonly PlanTable[];
  chosen: PlanTable | undefined;
  scale: number;
  snaps: boolean;
  onChoose: (id: string | null) => void;
  onPlace: (id: string, place: Place, gesture?: string) => void;
  onRemove: (id: string) => void;
  /** Enter on a table. */
  onOpen: () => void;
}

interface Drag {
  table: PlanTable;
  grip: Grip;
  from: Point;
  pointerId: number;
  gesture: string;
  hasMoved: boolean;
}

export function Canvas({
  tables,
  chosen,
  scale,
  snaps,
  onChoose,
  onPlace,
  onRemove,
  onOpen,
}: CanvasProps): ReactElement {
  const helpId = useId();
  const floor = useRef<HTMLFieldSetElement>(null);
  const drag = useRef<Drag | null>(null);
  const { right, bottom } = boxAround(tables.map(({ place }) => place));

  // A table that was just added, or moved by key, may be out of sight.
  useEffect(() => {
    if (!chosen || drag.current) return;
    const viewport = floor.current?.parentElement;
    const [x, y] = [chosen.place.x * scale, chosen.place.y * scale];
    if (!viewport) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = viewport;
    if (x < scrollLeft || x > scrollLeft + clientWidth) viewport.scrollLeft = x - clientWidth / 2;
    if (y < scrollTop || y > scrollTop + clientHeight) viewport.scrollTop = y - clientHeight / 2;
  }, [chosen, scale]);

  function focusTable(id: string | undefined): void {
    floor.current?.querySelector<HTMLElement>(`button[data-id="${id}"]`)?.focus({ preventScroll: true });
  }

  // Tabbing back from a table's form would choose each table on the way.
  const leaveForm = useEffectEvent(({ key, defaultPrevented }: globalThis.KeyboardEvent) => {
    if (key === 'Escape' && !defaultPrevented) focusTable(chosen?.id);
  });
  useEffect(() => {
    window.addEventListener('keydown', leaveForm);
    return () => window.removeEventListener('keydown', leaveForm);
  }, []);

  function tableAt(target: EventTarget): PlanTable | undefined {
    const id = (target as Element).closest<HTMLElement>('[data-id]')?.dataset.id;
    return tables.find((table) => table.id === id);
  }

  function pointOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
    const { left, top } = currentTarget.getBoundingClientRect();
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    const table = tableAt(event.target);
    onChoose(table?.id ?? null);
    if (!table) return;
    const grip = ((event.target as Element).closest<HTMLElement>('[data-grip]')?.dataset.grip ?? 'move') as Grip;
    const { pointerId, timeStamp } = event;
    drag.current = { table, grip, from: pointOf(event), pointerId, gesture: `drag ${timeStamp}`, hasMoved: false };
    event.currentTarget.setPointerCapture(pointerId);
  }

  function move(event: PointerEvent): void {
    const now = drag.current;
    if (now?.pointerId !== event.pointerId) return;
    const to = pointOf(event);
    now.hasMoved ||= Math.hypot(to.x - now.from.x, to.y - now.from.y) * scale > WOBBLE_PX;
    if (now.hasMoved) onPlace(now.table.id, dragged(now.table.place, now.grip, now.from, to, snaps), now.gesture);
  }

  function release(): void {
    // A handle takes no focus, and the arrow keys should carry on from the drag.
    focusTable(drag.current?.table.id);
    drag.current = null;
  }

  function type(event: KeyboardEvent): void {
    const table = tableAt(event.target);
    if (!table || event.ctrlKey || event.metaKey || event.altKey) return;
    const place = keyed(table.place, event, snaps);
    if (place) onPlace(table.id, place);
    else if (event.key === 'Enter') onOpen();
    else if (event.key === 'Delete' || event.key === 'Backspace') {
      floor.current?.focus({ preventScroll: true });
      onRemove(table.id);
    } else return;
    event.preventDefault();
  }

  function follow({ target }: { target: EventTarget }): void {
    const table = tableAt(target);
    if (table) onChoose(table.id);
  }

  const dot = GRID_CM * scale;
  return (
    <div className="min-w-0">
      <div className="isolate h-[max(20rem,100dvh-21rem)] overflow-auto rounded-card border bg-surface">
        <fieldset
          ref={floor}
          aria-label="Plan"
          tabIndex={-1}
          className="relative min-h-full min-w-full bg-[radial-gradient(var(--color-line)_1.2px,transparent_1.4px)] outline-none select-none"
          style={{
            width: (right + SPARE_CM) * scale,
            height: (bottom + SPARE_CM) * scale,
            backgroundSize: `${dot}px ${dot}px`,
            backgroundPosition: `${dot / 2}px ${dot / 2}px`,
          }}
          onPointerDown={press}
          onPointerMove={move}
          onLostPointerCapture={(event) => event.target === event.currentTarget && release()}
          onKeyDown={type}
          onFocus={follow}
        >
          {tables.length === 0 && <p className="p-6 text-muted">Nothing here yet. Choose Add table.</p>}
          {tables.map((table) => (
            <CanvasTable key={table.id} table={table} scale={scale} isChosen={table === chosen} helpId={helpId} />
          ))}
          {chosen && <Handles id={chosen.id} place={chosen.place} scale={scale} />}
        </fieldset>
      </div>
      <p id={helpId} className="mt-2 text-sm text-muted pointer-coarse:hidden">
        Arrow keys move a table, and with Shift resize it. R turns it, Enter opens its details, Escape comes back and
        Delete removes it.
      </p>
    </div>
  );
}
