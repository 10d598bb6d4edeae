import { createContext, type ReactElement, type ReactNode, use, useMemo, useState, useSyncExternalStore } from 'react';
import type { Order } from '../../../../domain/order/order.ts';

/** `order` is a view of its own only on a phone; a wider screen always shows the order beside the others. */
export type View = 'menu' | 'tables' | 'orders' | 'order';

interface Screen {
  view: View;
  wide: boolean;
  show: (view: View) => void;
  /** One sheet at a time: opening another replaces it. */
  sheet: ReactElement | null;
  open: (sheet: ReactElement) => void;
  close: () => void;
  /** An order too old for this till to hold, fetched from the server. */
  recalled: Order | null;
  recall: (order: Order) => void;
}

const ScreenContext = createContext<Screen | null>(null);
const wideScreen = matchMedia('(min-width: 48rem)');

function watchWidth(listener: () => void): () => void {
  wideScreen.addEventListener('change', listener);
  return () => wideScreen.removeEventListener('change', listener);
}

export function ScreenProvider({ children }: { children: ReactNode }): ReactElement {
  const wide = useSyncExternalStore(watchWidth, () => wideScreen.matches);
  const [chosen, show] = useState<View>('menu');
  const [sheet, open] = useState<ReactElement | null>(null);
  const [recalled, recall] = useState<Order | null>(null);
  const view = wide && chosen === 'order' ? 'menu' : chosen;
  const screen = useMemo(
    (): Screen => ({ view, wide, show, sheet, open, close: () => open(null), recalled, recall }),
    [view, wide, sheet, recalled],
  );
  return <ScreenContext value={screen}>{children}</ScreenContext>;
}

export function useScreen(): Screen {
  const screen = use(ScreenContext);
  if (!screen) throw new Error('useScreen needs a ScreenProvider');
  return screen;
}
