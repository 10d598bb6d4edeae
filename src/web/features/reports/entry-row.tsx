import { Pencil, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from '../../ui/button.tsx';

interface EntryRowProps {
  name: string;
  about: string;
  /** Without it, the row cannot be changed. */
  onChange: ((change: 'edit' | 'remove') => void) | undefined;
  children?: ReactNode;
}

/** An expense or a mailed report, in its list. */
export function EntryRow({ name, about, onChange, children }: EntryRowProps): ReactElement {
  return (
    <li className="flex items-center gap-2 px-4 py-3 sm:px-5">
      <div className="min-w-0 grow wrap-anywhere">
        <p className="font-medium">{name}</p>
        <p className="text-sm text-muted">{about}</p>
      </div>
      {children}
      {onChange && (
        <>
          <IconButton icon={Pencil} label={`Edit ${name}`} onClick={() => onChange('edit')} />
          <IconButton icon={Trash2} label={`Remove ${name}`} onClick={() => onChange('remove')} />
        </>
      )}
    </li>
  );
}
