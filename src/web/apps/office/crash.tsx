import type { ReactElement } from 'react';
import { ErrorState } from '../../ui/error-state.tsx';

/** Reloading also cures the commonest cause: a page's script that a new release has replaced. */
export function Crash(): ReactElement {
  return (
    <ErrorState
      title="This page ran into a problem"
      message="What you had saved is safe. Try again to load it afresh."
      onRetry={() => window.location.reload()}
      className="grid min-h-[60dvh] place-items-center"
    />
  );
}
