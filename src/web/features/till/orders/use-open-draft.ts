import type { Draft } from '../sale/draft.ts';
import { useDrafting } from '../sale/use-drafting.ts';
import { useScreen, type View } from '../shell/screen.tsx';

/** Brings a draft to the screen. With no view named, a wide screen stays where it is and a phone shows the order. */
export function useOpenDraft(): (draft: Draft, view?: View) => void {
  const { switchTo } = useDrafting();
  const { show, close, wide } = useScreen();
  return (draft, view) => {
    switchTo(draft);
    close();
    if (view || !wide) show(view ?? 'order');
  };
}
