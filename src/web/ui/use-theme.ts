import { useSyncExternalStore } from 'react';

export type Theme = 'light' | 'dark';
export type ThemeChoice = Theme | 'system';

// public/theme.js reads the same key before the first paint.
const STORAGE_KEY = 'pangat.theme';
const systemDark = matchMedia('(prefers-color-scheme: dark)');
const listeners = new Set<() => void>();
let choice = storedChoice();

function storedChoice(): ThemeChoice {
  try {
    const stored = localStorage.getItem(STORAGE_KEY);
    return stored === 'light' || stored === 'dark' ? stored : 'system';
  } catch {
    return 'system';
  }
}

function currentTheme(): Theme {
  if (choice !== 'system') return choice;
  return systemDark.matches ? 'dark' : 'light';
}

function apply(): void {
  document.documentElement.dataset.theme = currentTheme();
  for (const listener of listeners) listener();
}

function setChoice(next: ThemeChoice): void {
  choice = next;
  apply();
  try {
    localStorage.setItem(STORAGE_KEY, next);
  } catch {
    // With storage blocked, the choice lasts until the page closes.
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

systemDark.addEventListener('change', apply);
addEventListener('storage', (event) => {
  if (event.key !== STORAGE_KEY) return;
  choice = storedChoice();
  apply();
});

export function useTheme(): { theme: Theme; choice: ThemeChoice; setChoice: (choice: ThemeChoice) => void } {
  return {
    theme: useSyncExternalStore(subscribe, currentTheme),
    choice: useSyncExternalStore(subscribe, () => choice),
    setChoice,
  };
}
