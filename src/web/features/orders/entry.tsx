import type { ReactElement, ReactNode } from 'react';

interface EntryProps {
  title: ReactNode;
  amount: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

/** A void, payment or credit note in its list. */
export function Entry({ title, amount, action, children }: EntryProps): ReactElement {
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-4 gap-y-2 px-4 py-3 sm:px-5">
      <div className="min-w-0 grow basis-40 wrap-anywhere">
        <p className="font-medium">{title}</p>
        <div className="text-xs/5 text-muted">{children}</div>
      </div>
      {action && <div className="max-sm:order-last max-sm:w-full">{action}</div>}
      <span className="font-medium">{amount}</span>
    </li>
  );
}
