import { useState } from 'react';
import type { Slip } from './board.ts';
import type { Cook } from './use-cook.ts';
import { useKeys } from './use-keys.ts';

const NUMBER_KEYS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The ticket that the keyboard or a bump bar acts on. When it leaves, the one that takes its place is selected. */
export function useSelection(slips: readonly Slip[], cook: Cook): Slip | undefined {
  const [mark, setMark] = useState<{ ticketId: string; index: number } | null>(null);
  const found = slips.findIndex(({ ticket }) => ticket.id === mark?.ticketId);
  const index = mark && found < 0 ? Math.min(mark.index, slips.length - 1) : found;
  const selected = slips[index];

  function select(wanted: number): void {
    const slip = slips[wanted];
    if (slip) setMark({ ticketId: slip.ticket.id, index: wanted });
  }

  /** The first press only selects, so that nobody bumps a ticket that they have not seen marked. */
  const onSelected = (act: (slip: Slip) => void) => (): void => {
    select(Math.max(0, index));
    if (selected) act(selected);
  };
  const next = (): void => select(index + 1);
  const previous = (): void => select(Math.max(0, index - 1));

  useKeys({
    ...Object.fromEntries(NUMBER_KEYS.map((number) => [number, () => select(number - 1)])),
    arrowright: next,
    arrowdown: next,
    arrowleft: previous,
    arrowup: previous,
    escape: () => setMark(null),
    enter: onSelected(cook.advance),
    b: onSelected(cook.advance),
    s: onSelected(cook.start),
  });
  return selected;
}
