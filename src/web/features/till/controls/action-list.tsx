import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';

export interface Action {
  label: string;
  icon: LucideIcon;
  run: () => void;
  danger?: boolean;
}

/** Large keys for a sheet. An action that does not apply is given as `false`, and left out. */
export function ActionList({ actions }: { actions: readonly (Action | false)[] }): ReactElement {
  return (
    <div className="grid grid-cols-2 gap-2">
      {actions
        .filter((action) => action !== false)
        .map(({ label, icon: Icon, run, danger }) => (
          <button
            key={label}
            type="button"
            onClick={run}
            className={clsx(
              'flex min-h-16 items-center gap-2 max-sm:gap-1.5 max-sm:px-2 max-sm:text-[0.9375rem] rounded-card border border-line-strong/50 bg-raised px-3 py-2 text-left leading-tight font-semibold shadow-card hover:border-line-strong',
              danger && 'text-danger',
            )}
          >
            <Icon aria-hidden className={clsx('size-5 shrink-0', !danger && 'text-muted')} />
            {label}
          </button>
        ))}
    </div>
  );
}
