import { useDraggable, useDroppable } from '@dnd-kit/core';
import { clsx } from 'clsx';
import { ChevronRight, Ellipsis, GripVertical, Trash2 } from 'lucide-react';
import { Component, type ReactElement, type ReactNode, useId, useState } from 'react';
import { Link } from 'react-router';
import { type Placed, resized, type Size } from '../../../domain/dashboard/layout.ts';
import { COLUMNS, HEIGHTS, WIDGETS } from '../../../domain/dashboard/widgets.ts';
import { IconButton } from '../../ui/button.tsx';
import { Menu, MenuItem, MenuSeparator } from '../../ui/menu.tsx';
import { onArrow } from './arrows.ts';
import { CATALOGUE } from './catalogue.tsx';
import type { Period } from './dashboard.ts';
import { ResizeHandle } from './resize-handle.tsx';
import { Failed } from './widgets/parts.tsx';

const SPANS = ['sm:col-span-1', 'col-span-2', 'col-span-2 xl:col-span-3', 'col-span-2 xl:col-span-4'];

export interface Editing {
  /** Of the text that explains the handles. */
  hintId: string;
  isFirst: boolean;
  isLast: boolean;
  moveBy: (places: number) => void;
  resize: (size: Size) => void;
  remove: () => void;
}

/** A fault in one widget leaves the others standing. */
class Contained extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return <Failed message="This could not be drawn." onRetry={() => this.setState({ hasFailed: false })} />;
  }
}

/** All that dragging does, for somebody who cannot drag. */
function Choices({ widget, editing }: { widget: Placed; editing: Editing }): ReactElement {
  const { id, width, height } = widget;
  const grow = (label: string, across: number, down: number, isAtLimit: boolean): ReactElement => (
    <MenuItem disabled={isAtLimit} onSelect={() => editing.resize({ width: width + across, height: height + down })}>
      {label}
    </MenuItem>
  );
  return (
    <Menu trigger={<IconButton icon={Ellipsis} label={`Change ${CATALOGUE[id].title}`} />}>
      <MenuItem disabled={editing.isFirst} onSelect={() => editing.moveBy(-1)}>
        Move earlier
      </MenuItem>
      <MenuItem disabled={editing.isLast} onSelect={() => editing.moveBy(1)}>
        Move later
      </MenuItem>
      <MenuSeparator />
      {grow('Wider', 1, 0, width === COLUMNS)}
      {grow('Narrower', -1, 0, width === 1)}
      {!WIDGETS[id].isFigure && grow('Taller', 0, 1, height === HEIGHTS)}
      {!WIDGETS[id].isFigure && grow('Shorter', 0, -1, height === 1)}
      <MenuSeparator />
      <MenuItem danger icon={Trash2} onSelect={editing.remove}>
        Remove
      </MenuItem>
    </Menu>
  );
}

interface TileProps {
  widget: Placed;
  period: Period;
  editing: Editing | null;
}

export function Tile({ widget, period, editing }: TileProps): ReactElement {
  const { id } = widget;
  const { title, Body, to, leavesOffice, covers } = CATALOGUE[id];
  const titleId = useId();
  const [preview, setPreview] = useState<Size | null>(null);
  const { width, height } = preview ? resized(widget, preview) : widget;
  const drag = useDraggable({ id, disabled: !editing });
  const drop = useDroppable({ id, disabled: !editing });

  return (
    <section
      ref={drop.setNodeRef}
      aria-labelledby={titleId}
      className={clsx(
        'flex min-w-0 flex-col rounded-card border bg-surface shadow-card',
        SPANS[width - 1],
        width === 1 && !WIDGETS[id].isFigure && 'max-sm:col-span-2',
        editing && 'border-dashed border-line-strong',
        drag.isDragging ? 'opacity-40' : (drop.isOver || preview) && 'outline-2 outline-brand',
      )}
    >
      <div className="@container grow p-4">
        <div className="mb-2 flex flex-wrap items-baseline justify-between gap-x-2">
          <h2 id={titleId} className="font-sans text-sm font-semibold">
            {editing ? (
              title
            ) : (
              <Link
                to={typeof to === 'string' ? to : to(period)}
                reloadDocument={leavesOffice}
                className="-my-2 flex items-center gap-0.5 py-2 hover:underline"
              >
                {title}
                <ChevronRight aria-hidden className="size-4 shrink-0 text-muted" />
              </Link>
            )}
          </h2>
          {covers && <span className="text-xs text-muted">{period.days} days</span>}
        </div>
        <Contained>
          <Body period={period} height={height} />
        </Contained>
      </div>
      {editing && (
        <div className="flex items-center justify-between border-t border-dashed p-1 text-muted">
          <span ref={drag.setNodeRef}>
            <IconButton
              {...drag.listeners}
              icon={GripVertical}
              label={`Move ${title}`}
              aria-describedby={editing.hintId}
              className="cursor-grab! touch-none"
              onKeyDown={onArrow((across, down) => editing.moveBy(across + down))}
            />
          </span>
          <Choices widget={widget} editing={editing} />
          <ResizeHandle
            label={`Resize ${title}`}
            hintId={editing.hintId}
            size={widget}
            onPreview={setPreview}
            onResize={editing.resize}
          />
        </div>
      )}
    </section>
  );
}
