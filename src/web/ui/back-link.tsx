import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, type To } from 'react-router';

export function BackLink({ to, children }: { to: To; children: string }): ReactElement {
  return (
    <Link to={to} className="inline-flex min-h-6 items-center gap-1 rounded-xs hover:text-ink">
      <ArrowLeft aria-hidden className="size-4" />
      {children}
    </Link>
  );
}
