import type { ReactElement } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { Kbd } from '../../ui/kbd.tsx';

const SHORTCUTS: [does: string, keys: string[]][] = [
  ['Select a ticket', ['←', '→', '1–9']],
  ['Bump it, or acknowledge its change', ['Enter', 'B']],
  ['Start it', ['S']],
  ['Tick one of its dishes', ['Tab', 'Space']],
  ['Undo the last bump', ['U']],
  ['Recall', ['R']],
  ['All day', ['A']],
  ['Sold out', ['O']],
  ['Previous or next station', ['[', ']']],
  ['Mute', ['M']],
  ['Full screen', ['F']],
  ['This list', ['?']],
];

export function KeysDialog({ onClose }: { onClose(): void }): ReactElement {
  return (
    <Dialog title="Keyboard" onClose={onClose}>
      <dl className="divide-y">
        {SHORTCUTS.map(([does, keys]) => (
          <div key={does} className="flex items-center justify-between gap-3 py-2">
            <dt>{does}</dt>
            <dd className="flex gap-1">
              {keys.map((key) => (
                <Kbd key={key} className="h-7! min-w-7! px-1.5! text-sm!">
                  {key}
                </Kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
