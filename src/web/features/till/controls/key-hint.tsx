import type { ReactElement } from 'react';
import { Kbd } from '../../../ui/kbd.tsx';

/** Shown only where a keyboard is likely, and kept out of the control's name. */
export function KeyHint({ children }: { children: string }): ReactElement {
  return (
    <Kbd aria-hidden className="max-lg:hidden pointer-coarse:hidden">
      {children}
    </Kbd>
  );
}
