import { Building2, DatabaseZap, ShieldOff, UserRoundCheck, WifiOff } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import type { DeviceKind } from '../../../protocol/routes/devices.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { ErrorState } from '../../ui/error-state.tsx';
import { Logo } from '../../ui/logo.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { keepTabAt } from '../outlet.ts';
import { clearSession, useSession } from '../session.ts';
import { mayEnrol } from './enrolment.ts';

const KINDS: Record<DeviceKind, { name: string; path: string }> = {
  till: { name: 'till', path: '/pos' },
  kitchen: { name: 'kitchen screen', path: '/kitchen' },
};

interface Props {
  kind: DeviceKind;
}

interface RetryProps extends Props {
  onRetry(): void;
}

function signInPath(kind: DeviceKind): string {
  return `/login?next=${KINDS[kind].path}`;
}

function Screen({ children }: { children: ReactNode }): ReactElement {
  return (
    <main className="flex min-h-dvh flex-col items-center justify-center gap-6 p-6">
      <Logo size="lg" />
      {children}
    </main>
  );
}

/** Signs out first, since the sign-in page sends whoever is already signed in straight back. */
function ManagerSignIn({ kind }: Props): ReactElement {
  return (
    <a href={signInPath(kind)} onClick={clearSession} className={buttonClass({ variant: 'primary' })}>
      Sign in as a manager
    </a>
  );
}

export function OpeningScreen({ kind }: Props): ReactElement {
  return (
    <Screen>
      <Spinner label={`Opening the ${KINDS[kind].name}`} />
    </Screen>
  );
}

export function VisitorScreen({ kind }: Props): ReactElement {
  useEffect(() => location.replace(signInPath(kind)), [kind]);
  return <OpeningScreen kind={kind} />;
}

export function NeedsManagerScreen({ kind }: Props): ReactElement {
  return (
    <Screen>
      <EmptyState
        icon={UserRoundCheck}
        title={`Ask a manager to set up this ${KINDS[kind].name}`}
        description="An owner or manager opens it once in this browser. After that it opens for everyone, with no sign-in."
        action={<ManagerSignIn kind={kind} />}
      />
    </Screen>
  );
}

export function NeedsOutletScreen({ kind, onRetry }: RetryProps): ReactElement {
  const outlets = useSession()?.user.outlets ?? [];

  function choose(outletId: string): void {
    keepTabAt(outletId);
    onRetry();
  }

  return (
    <Screen>
      <EmptyState
        icon={Building2}
        title={`Which outlet is this ${KINDS[kind].name} for?`}
        description="Its orders go into that outlet's books."
        action={outlets.map(({ id, name }) => (
          <Button key={id} onClick={() => choose(id)} className="wrap-anywhere">
            {name}
          </Button>
        ))}
      />
    </Screen>
  );
}

export function NoStorageScreen({ kind, onRetry }: RetryProps): ReactElement {
  return (
    <Screen>
      <EmptyState
        icon={DatabaseZap}
        tone="danger"
        title="This browser cannot save anything"
        description={`The ${KINDS[kind].name} keeps its work on this device, so that nothing is lost when the network drops. Leave private browsing, allow this site to store data, or free some disk space.`}
        action={<Button onClick={onRetry}>Try again</Button>}
      />
    </Screen>
  );
}

export function FailedScreen({ kind, message, onRetry }: RetryProps & { message: string }): ReactElement {
  return (
    <Screen>
      <ErrorState title={`The ${KINDS[kind].name} could not be set up`} message={message} onRetry={onRetry} />
    </Screen>
  );
}

export function FirstContactScreen({ kind, onRetry }: RetryProps): ReactElement {
  return (
    <Screen>
      <EmptyState
        icon={WifiOff}
        tone="warn"
        title="Waiting for the network"
        description={`The ${KINDS[kind].name} has to fetch the menu once. It will open as soon as the server answers.`}
        action={<Button onClick={onRetry}>Try now</Button>}
      />
    </Screen>
  );
}

export function RevokedScreen({ kind, unsent, onRetry }: RetryProps & { unsent: number }): ReactElement {
  const user = useSession()?.user ?? null;
  const kept =
    unsent > 0 ? ` Its unsent work (${unsent}) stays on this device, and is sent if the server will take it.` : '';
  const enrolAgain = (
    <Button variant="primary" onClick={onRetry}>
      Enrol again
    </Button>
  );
  return (
    <Screen>
      <EmptyState
        icon={ShieldOff}
        tone="danger"
        title={`This ${KINDS[kind].name} has been revoked`}
        description={`The restaurant no longer recognises it. A manager can enrol it again.${kept}`}
        action={mayEnrol(user) ? enrolAgain : <ManagerSignIn kind={kind} />}
      />
    </Screen>
  );
}
