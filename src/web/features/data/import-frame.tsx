import type { ReactElement, ReactNode } from 'react';
import { BackLink } from '../../ui/back-link.tsx';
import { Card } from '../../ui/card.tsx';
import { PageHeader } from '../../ui/page-header.tsx';

interface ImportFrameProps {
  title: string;
  description: string;
  children: ReactNode;
}

export function ImportFrame({ title, description, children }: ImportFrameProps): ReactElement {
  return (
    <div className="grid max-w-4xl grid-cols-1 gap-4">
      <PageHeader eyebrow={<BackLink to="/data">Import and export</BackLink>} title={title} description={description} />
      <Card className="grid grid-cols-1 gap-4">{children}</Card>
    </div>
  );
}
