import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState, useSyncExternalStore } from 'react';
import { getOperatorProfile } from '../../../protocol/routes/operator.ts';
import { ProfileContext } from '../../features/operator/profile.ts';
import { SignInPage } from '../../features/operator/sign-in-page.tsx';
import { operatorToken, watchOperatorToken } from '../../platform/operator-token.ts';
import { createQueryClient, useData } from '../../platform/queries.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { Shell } from './shell.tsx';

function OwnCache({ children }: { children: ReactNode }): ReactElement {
  const [client] = useState(createQueryClient);
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}

function SignedIn(): ReactElement {
  const starting = (
    <div className="grid min-h-dvh place-items-center text-xl">
      <Spinner />
    </div>
  );
  return (
    <Loaded query={useData(getOperatorProfile)} skeleton={starting}>
      {(profile) => (
        <ProfileContext value={profile}>
          <Shell />
        </ProfileContext>
      )}
    </Loaded>
  );
}

/** Signing in happens at whatever address was asked for, and what a session loaded goes when it does. */
export function Gate(): ReactElement {
  const token = useSyncExternalStore(watchOperatorToken, operatorToken);
  return <OwnCache key={token}>{token ? <SignedIn /> : <SignInPage />}</OwnCache>;
}
