import { useState } from 'react';
import { useKeys } from './use-keys.ts';

const NUMBER_KEYS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/**
 * The card that the keyboard or a bump bar acts on. When it leaves, the one that takes its place is selected.
 * `acts` says what each key does to it.
 */
export function useSelection<Card>(
  cards: readonly Card[],
  idOf: (card: Card) => string,
  acts: Record<string, (card: Card) => void>,
): Card | undefined {
  const [mark, setMark] = useState<{ id: string; index: number } | null>(null);
  const found = cards.findIndex((card) => idOf(card) === mark?.id);
  const index = mark && found < 0 ? Math.min(mark.index, cards.length - 1) : found;
  const selected = cards[index];

  function select(wanted: number): void {
    const card = cards[wanted];
    if (card) setMark({ id: idOf(card), index: wanted });
  }

  /** The first press only selects, so that nobody bumps a ticket that they have not seen marked. */
  const onSelected = (act: (card: Card) => void) => (): void => {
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
    ...Object.fromEntries(Object.entries(acts).map(([key, act]) => [key, onSelected(act)])),
  });
  return selected;
}
