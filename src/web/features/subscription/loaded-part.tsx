import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import type { Loadable } from '../../ui/loaded.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';

interface LoadedPartProps<Data> {
  part: Loadable<Data>;
  /** What stands in its place when it has failed. */
  missing: string;
  children: (data: Data) => ReactNode;
}

/** As `Loaded`, but quiet about a failure: a toast has told of it, and the rest of the screen still works. */
export function LoadedPart<Data>({ part, missing, children }: LoadedPartProps<Data>): ReactNode {
  if (part.data !== undefined) return children(part.data);
  if (!part.error) return <SkeletonRows rows={2} />;
  return (
    <div className="grid justify-items-center gap-3 py-6 text-center">
      <p className="text-muted">{missing}</p>
      <Button size="sm" icon={RotateCw} onClick={() => part.refetch()}>
        Try again
      </Button>
    </div>
  );
}
