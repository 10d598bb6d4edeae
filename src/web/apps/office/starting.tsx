import type { ReactElement } from 'react';
import { Spinner } from '../../ui/spinner.tsx';

export function Starting(): ReactElement {
  return (
    <div className="grid min-h-[80dvh] place-items-center text-xl">
      <Spinner />
    </div>
  );
}
