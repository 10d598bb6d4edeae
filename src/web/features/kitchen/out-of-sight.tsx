import { ArrowDown, TriangleAlert } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { Button } from '../../ui/button.tsx';

/** Less of a ticket than its heading and one dish tells a cook nothing. */
const READABLE_PX = 120;

function hiddenTickets(board: HTMLElement): { below: Element[]; changed: Element[] } {
  const { top, bottom } = board.getBoundingClientRect();
  const cards = [...board.querySelectorAll('article')];
  const below = cards.filter((card) => card.getBoundingClientRect().top > bottom - READABLE_PX);
  const above = cards.filter((card) => card.getBoundingClientRect().bottom < top + READABLE_PX);
  return { below, changed: [...above, ...below].filter((card) => card.hasAttribute('data-changed')) };
}

/** Nobody scrolls a TV to see whether there is more, so the board says when there is, and when a void is among it. */
export function OutOfSight({ board }: { board: HTMLElement }): ReactElement {
  const [below, setBelow] = useState(0);
  const [changed, setChanged] = useState(0);

  function measure(): void {
    const hidden = hiddenTickets(board);
    setBelow(hidden.below.length);
    setChanged(hidden.changed.length);
  }

  // The board renders at least once a second, which covers tickets that come and go and a window that is resized.
  useEffect(() => {
    measure();
    board.addEventListener('scroll', measure, { passive: true });
    return () => board.removeEventListener('scroll', measure);
  });

  const reveal = (which: 'below' | 'changed') => (): void =>
    hiddenTickets(board)[which][0]?.scrollIntoView({ behavior: 'smooth' });

  return (
    <div className="pointer-events-none absolute inset-x-3 bottom-3 flex flex-wrap justify-center gap-2 *:pointer-events-auto *:rounded-full! *:shadow-raised!">
      {changed > 0 && (
        <Button variant="danger" icon={TriangleAlert} onClick={reveal('changed')}>
          {changed} changed
        </Button>
      )}
      {below > 0 && (
        <Button icon={ArrowDown} onClick={reveal('below')}>
          {below} more
        </Button>
      )}
    </div>
  );
}
