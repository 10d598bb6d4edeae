import type { ReactElement } from 'react';
import { Dialog } from '../../../ui/dialog.tsx';
import { Kbd } from '../../../ui/kbd.tsx';
import { useScreen } from './screen.tsx';
import { SHORTCUTS } from './shortcuts.ts';

const GROUPS = {
  'On the menu': [
    { keys: 'code, Enter', does: 'Add a dish by its code or name' },
    { keys: '3*code, Enter', does: 'Add three of it' },
    { keys: '↑ ↓', does: 'Choose among the matches' },
    { keys: '+ −', does: 'One more or fewer of the last dish' },
    { keys: '1 to 9', does: 'Choose a portion' },
  ],
  'While paying': [
    { keys: 'C D U W', does: 'Cash, card, UPI, wallet' },
    { keys: 'A T', does: 'Type the amount, or a tip' },
    { keys: 'S', does: 'One more equal share' },
    { keys: 'Enter', does: 'Take the payment' },
    { keys: 'Esc', does: 'Go back' },
  ],
  Anywhere: Object.values(SHORTCUTS),
};

export function ShortcutsSheet(): ReactElement {
  return (
    <Dialog title="Keyboard shortcuts" size="lg" onClose={useScreen().close}>
      <div className="gap-10 sm:columns-2">
        {Object.entries(GROUPS).map(([title, shortcuts]) => (
          <section key={title} className="mb-4 break-inside-avoid">
            <h3 className="mb-1">{title}</h3>
            <dl className="divide-y text-sm">
              {shortcuts.map(({ keys, does }) => (
                <div key={keys} className="flex items-center justify-between gap-4 py-1.5">
                  <dt>{does}</dt>
                  <dd className="shrink-0">
                    <Kbd>{keys}</Kbd>
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
