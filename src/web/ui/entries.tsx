import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';

export interface EntryProps {
  /** The whole row is the link, but for what is in `action`. */
  to?: string | undefined;
  title: ReactNode;
  badge?: ReactNode;
  detail?: ReactNode;
  figure?: ReactNode;
  action?: ReactNode;
}

/** One row of a list, which unlike a table's needs no sideways scrolling on a phone. */
export function Entry({ to, title, badge, detail, figure, action }: EntryProps): ReactElement {
  return (
    <li className="relative flex min-h-14 items-center gap-3 px-4 py-2.5 has-[a:hover]:bg-canvas/70 sm:px-5">
      <div className="min-w-0 grow wrap-anywhere">
        <div className="flex flex-wrap items-center gap-x-2 font-medium">
          {to ? (
            <Link to={to} className="after:absolute after:inset-0">
              {title}
            </Link>
          ) : (
            <span>{title}</span>
          )}
          {badge}
        </div>
        {detail && <div className="text-sm text-muted">{detail}</div>}
      </div>
      {figure && <div className="shrink-0 text-right font-medium">{figure}</div>}
      {action && <div className="relative flex shrink-0 items-center">{action}</div>}
    </li>
  );
}

export function Entries({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <ul aria-label={label} className="divide-y">
      {children}
    </ul>
  );
}
