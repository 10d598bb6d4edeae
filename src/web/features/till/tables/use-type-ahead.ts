import { type RefObject, useRef } from 'react';
import { typedCharacter, useKeyDown } from '../shell/shortcuts.ts';

const PAUSE_MS = 1_000;

/** Typing a table's name moves the focus to its key, so that Enter opens it. */
export function useTypeAhead(floor: RefObject<HTMLElement | null>): void {
  const typed = useRef({ text: '', atMs: 0 });
  useKeyDown((event) => {
    const character = typedCharacter(event);
    if (!character || !floor.current || floor.current.closest('[aria-hidden=true]')) return;
    const text = (event.timeStamp - typed.current.atMs < PAUSE_MS ? typed.current.text : '') + character.toLowerCase();
    typed.current = { text, atMs: event.timeStamp };
    const keys = [...floor.current.querySelectorAll<HTMLElement>('[data-table]')];
    const nameOf = (key: HTMLElement): string => (key.dataset.table ?? '').replaceAll(' ', '').toLowerCase();
    (keys.find((key) => nameOf(key) === text) ?? keys.find((key) => nameOf(key).startsWith(text)))?.focus();
  });
}
