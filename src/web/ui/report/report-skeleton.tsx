import type { ReactElement } from 'react';
import { Skeleton } from '../skeleton.tsx';

export function ReportSkeleton(): ReactElement {
  return (
    <div role="status" aria-label="Loading" className="grid grid-cols-2 gap-4 md:grid-cols-4">
      <Skeleton className="h-28" />
      <Skeleton className="h-28" />
      <Skeleton className="h-28" />
      <Skeleton className="h-28" />
      <Skeleton className="col-span-full h-80" />
    </div>
  );
}
