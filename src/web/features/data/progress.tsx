import type { ReactElement } from 'react';

/** Null while it is not yet known how much there is to do. */
export function Progress({ label, done }: { label: string; done: number | null }): ReactElement {
  const percent = Math.floor(100 * (done ?? 0));
  return (
    <div className="grid w-full gap-1.5">
      <div className="flex justify-between gap-3 text-sm">
        <span>{label}</span>
        {done !== null && <span className="text-muted tabular-nums">{percent}%</span>}
      </div>
      <div
        role="progressbar"
        aria-label={label}
        aria-valuenow={done === null ? undefined : percent}
        className="h-2 overflow-hidden rounded-full bg-brand-soft"
      >
        <div
          className="h-full rounded-full bg-brand transition-[width]"
          style={{ width: `${Math.max(percent, 2)}%` }}
        />
      </div>
    </div>
  );
}
