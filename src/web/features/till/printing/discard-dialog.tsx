import type { ReactElement } from 'react';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { useScreen } from '../shell/screen.tsx';
import { countText } from '../text.ts';

export function notPrintedText(titles: readonly string[]): string {
  return `Not printed: ${titles.join(', ')}`;
}

/** One stray tap must not lose a kitchen ticket. */
export function DiscardDialog({ titles, onDiscard }: { titles: string[]; onDiscard: () => unknown }): ReactElement {
  const { close } = useScreen();
  return (
    <ConfirmDialog
      title={`Discard ${countText(titles.length, 'slip')}?`}
      description={`${notPrintedText(titles)}. Tell the kitchen about any ticket among them.`}
      confirmLabel="Discard"
      onConfirm={() => {
        close();
        onDiscard();
      }}
      onClose={close}
    />
  );
}
