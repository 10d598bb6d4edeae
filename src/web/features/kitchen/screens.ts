import { createContext, use } from 'react';

export const SCREENS = {
  display: { path: '/kitchen', title: 'Kitchen', label: 'Kitchen display' },
  expo: { path: '/kitchen/expo', title: 'Expo', label: 'Expediter’s view' },
  tokens: { path: '/kitchen/tokens', title: 'Tokens', label: 'Token screen for guests' },
} as const;
export type Screen = keyof typeof SCREENS;
export const SCREEN_NAMES = Object.keys(SCREENS) as Screen[];

export function screenAt(pathname: string): Screen {
  const path = pathname.toLowerCase().replace(/\/+$/, '');
  return SCREEN_NAMES.find((screen) => SCREENS[screen].path === path) ?? 'display';
}

/** What is chosen in a screen's menu. */
export interface ScreenChoices {
  screen: Screen;
  show(screen: Screen): void;
  secondNameLeads: boolean;
  setSecondNameLeads(leads: boolean): void;
}

export const ScreenContext = createContext<ScreenChoices | null>(null);

export function useScreenChoices(): ScreenChoices {
  const choices = use(ScreenContext);
  if (!choices) throw new Error('useScreenChoices needs KitchenScreens above it');
  return choices;
}
