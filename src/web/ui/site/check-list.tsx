import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';

export function CheckList({ items, className }: { items: readonly string[]; className?: string }): ReactElement {
  return (
    <ul className={clsx('grid content-start gap-x-8 gap-y-2.5 text-left', className)}>
      {items.map((item) => (
        <li key={item} className="flex gap-2.5">
          <Check aria-hidden strokeWidth={3} className="mt-[0.25em] size-[1em] shrink-0 text-brand" />
          {item}
        </li>
      ))}
    </ul>
  );
}
