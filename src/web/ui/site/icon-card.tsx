import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export const SITE_CARD = 'min-w-0 rounded-sheet border bg-surface p-6 shadow-card sm:p-7';

/** An icon served on a plate. */
export function Plate({ icon: Icon }: { icon: LucideIcon }): ReactElement {
  return (
    <span className="grid size-13 shrink-0 place-items-center rounded-full bg-brand-soft text-on-brand-soft outline -outline-offset-5 outline-brand/30">
      <Icon aria-hidden className="size-5.5" />
    </span>
  );
}

interface IconCardProps {
  icon: LucideIcon;
  title: string;
  className?: string;
  children: ReactNode;
}

/** Its title is an `h3`, so it goes under a `Heading`. */
export function IconCard({ icon, title, className, children }: IconCardProps): ReactElement {
  return (
    <article className={clsx(SITE_CARD, 'flex flex-col', className)}>
      <Plate icon={icon} />
      <h3 className="mt-5 mb-2 text-[1.375rem]/7">{title}</h3>
      {children}
    </article>
  );
}
