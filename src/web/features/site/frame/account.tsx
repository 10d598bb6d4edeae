import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useSession } from '../../../platform/session.ts';
import { useIsLive } from '../../../platform/use-is-live.ts';
import { buttonClass } from '../../../ui/button.tsx';
import { AccountMenu } from './account-menu.tsx';

const BUTTON = 'max-lg:min-h-touch max-lg:flex-1 lg:px-5';

/** The server draws this for a visitor, since only the browser knows who is signed in. */
export function Account({ onSignOut }: { onSignOut: () => void }): ReactElement {
  const user = useSession()?.user;
  const isLive = useIsLive();

  if (user) return <AccountMenu name={user.name || user.email} onSignOut={onSignOut} />;
  return (
    <div className={clsx('flex gap-3 max-lg:grow', !isLive && 'signed-out-guess')}>
      <a href="/demo" className={buttonClass({ className: BUTTON })}>
        Demo
      </a>
      <a href="/login" className={buttonClass({ variant: 'primary', className: BUTTON })}>
        Sign In
      </a>
    </div>
  );
}
