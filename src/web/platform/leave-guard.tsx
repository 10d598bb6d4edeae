import { type ReactElement, useEffect } from 'react';
import { useBlocker } from 'react-router';
import { ConfirmDialog } from '../ui/confirm-dialog.tsx';
import { currentSession } from './session.ts';

/** While mounted, asks before the page is left. Someone who has been signed out is not held back. */
export function LeaveGuard(): ReactElement | null {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentSession() !== null && currentLocation.pathname !== nextLocation.pathname,
  );

  useEffect(() => {
    const ask = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', ask);
    return () => window.removeEventListener('beforeunload', ask);
  }, []);

  if (blocker.state !== 'blocked') return null;
  return (
    <ConfirmDialog
      danger
      title="Leave without saving?"
      description="Your changes on this page will be lost."
      confirmLabel="Leave"
      cancelLabel="Keep editing"
      onConfirm={blocker.proceed}
      onClose={blocker.reset}
    />
  );
}
