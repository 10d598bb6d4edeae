import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import { IconButton } from '../../ui/button.tsx';

/** The design system's drawer is a titled, light sheet; this one is the sidebar, edge to edge. */
export function SidebarDrawer({ onClose, children }: { onClose: () => void; children: ReactNode }): ReactElement {
  const [opener] = useState(document.activeElement);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 animate-fade bg-scrim">
          <Dialog.Content
            aria-describedby={undefined}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            className="relative h-full w-72 max-w-[85vw] bg-sidebar text-sidebar-ink shadow-overlay"
          >
            <Dialog.Title className="sr-only">Navigation</Dialog.Title>
            <IconButton label="Close" icon={X} size="touch" onClick={onClose} className="absolute top-2 right-1" />
            {children}
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
