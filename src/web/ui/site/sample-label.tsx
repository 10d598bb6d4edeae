import type { ReactElement } from 'react';
import { Badge } from '../badge.tsx';

/** Goes on everything that is taken from the content file, until the operator has confirmed that file. */
export function SampleLabel({ confirmed }: { confirmed: boolean }): ReactElement | null {
  if (confirmed) return null;
  return (
    <Badge tone="warn" title="An example, not a statement of fact">
      Sample
    </Badge>
  );
}
