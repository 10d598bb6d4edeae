import { TriangleAlert, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from '../../../ui/button.tsx';

interface WarningBarProps {
  title: string;
  detail: string;
  dismissLabel: string;
  onDismiss: () => void;
  children: ReactNode;
}

export function WarningBar({ title, detail, dismissLabel, onDismiss, children }: WarningBarProps): ReactElement {
  return (
    <div
      role="alert"
      className="flex shrink-0 flex-wrap items-center justify-end gap-x-2 gap-y-1 border-t border-current/25 bg-danger py-1.5 pr-1 pl-3 text-on-danger md:gap-x-3"
    >
      <TriangleAlert aria-hidden className="size-6 shrink-0 max-md:hidden" />
      <div className="min-w-0 grow basis-40 text-sm leading-tight">
        <p className="font-bold wrap-anywhere md:text-base">{title}</p>
        <p className="truncate">{detail}</p>
      </div>
      <div className="flex max-w-full flex-wrap items-center justify-end gap-2">
        {children}
        <IconButton label={dismissLabel} icon={X} onClick={onDismiss} />
      </div>
    </div>
  );
}
