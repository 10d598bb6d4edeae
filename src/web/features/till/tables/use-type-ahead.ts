import { type RefObject, useRef } from 'react';
import { typedCharacter, useKeyDown } from '../shell/shortcuts.ts';

const PAUSE_MS = 1_000;

/** The key of joined tables answers to each of their names. */
function namesOn(key: HTMLElement): string[] {
  const names: string[] = JSON.parse(key.dataset.tables ?? '[]');
  return names.map((name) => name.replaceAll(' ', '').toLowerCase());
}

/** Typing a table's name moves the focus to its key, so that Enter opens it. */
export function useTypeAhead(floor: RefObject<HTMLElement | null>): void {
  const typed = useRef({ text: '', atMs: 0 });
  useKeyDown((event) => {
    const character = typedCharacter(event);
    if (!character || !floor.current || floor.current.closest('[aria-hidden=true]')) return;
    const text = (event.timeStamp - typed.current.atMs < PAUSE_MS ? typed.current.text : '') + character.toLowerCase();
    typed.current = { text, atMs: event.timeStamp };
    const keys = [...floor.current.querySelectorAll<HTMLElement>('[data-tables]')];
    const find = (matches: (name: string) => boolean): HTMLElement | undefined =>
      keys.find((key) => namesOn(key).some(matches));
    (find((name) => name === text) ?? find((name) => name.startsWith(text)))?.focus();
  });
}
