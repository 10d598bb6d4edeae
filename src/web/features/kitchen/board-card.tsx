import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';

export const BOARD_GRID =
  'grid min-h-0 min-w-0 grow basis-0 auto-rows-max grid-cols-[repeat(auto-fill,minmax(min(15rem,100%),1fr))] items-start gap-2.5 overflow-y-auto p-2.5';

interface Props {
  label: string;
  selected: boolean;
  /** It has a void or a move that nobody has read. */
  changed?: boolean;
  children: ReactNode;
}

/** The frame of a ticket or an order, which takes the focus when the keyboard selects it. */
export function BoardCard({ label, selected, changed, children }: Props): ReactElement {
  const card = useRef<HTMLElement>(null);

  useEffect(() => {
    if (!selected || document.querySelector('[role=dialog], [role=menu]')) return;
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: 'nearest' });
  }, [selected]);

  return (
    <article
      ref={card}
      tabIndex={-1}
      aria-label={label}
      aria-current={selected || undefined}
      data-changed={changed || undefined}
      className={clsx(
        'animate-rise scroll-m-3 overflow-hidden rounded-card bg-surface shadow-card',
        changed ? 'ring-4 ring-alarm' : 'ring-1 ring-line-strong/40',
        selected ? 'outline-4 outline-offset-2 outline-focus' : 'outline-none',
      )}
    >
      {children}
    </article>
  );
}
