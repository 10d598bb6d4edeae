import { Building2, DatabaseZap, ShieldOff, UserRoundCheck, WifiOff } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { installedAppAt, START_PATHS } from '../../../protocol/installed-apps.ts';
import type { DeviceKind } from '../../../protocol/routes/devices.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { ErrorState } from '../../ui/error-state.tsx';
import { Logo } from '../../ui/logo.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { type Phrase, t } from '../language/translate.ts';
import { keepTabAt } from '../outlet.ts';
import { clearSession, useSession } from '../session.ts';
import { mayEnrol } from './enrolment.ts';

const KINDS: Record<DeviceKind, { name: Phrase }> = {
  till: { name: 'till|device' },
  kitchen: { name: 'kitchen screen' },
};

interface Props {
  kind: DeviceKind;
}

interface RetryProps extends Props {
  onRetry(): void;
}

function nameOf(kind: DeviceKind): string {
  return t(KINDS[kind].name);
}

/** An installed handheld must come back to its own address, which is all that it counts as the app. */
function signInPath(kind: DeviceKind): string {
  return `/login?next=${START_PATHS[installedAppAt(location.pathname) ?? kind]}`;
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
      {t('Sign in as a manager')}
    </a>
  );
}

/** A device that has its copy opens sooner than this, and drawing a spinner would only hold it up. */
const SPINNER_AFTER_MS = 700;

export function OpeningScreen({ kind }: Props): ReactElement | null {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSlow, SPINNER_AFTER_MS, true);
    return () => clearTimeout(timer);
  }, []);
  if (!isSlow) return null;
  return (
    <Screen>
      <Spinner label={t('Opening the {{device}}', { device: nameOf(kind) })} />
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
        title={t('Ask a manager to set up this {{device}}', { device: nameOf(kind) })}
        description={t(
          'An owner or manager opens it once in this browser. After that it opens for everyone, with no sign-in.',
        )}
        action={<ManagerSignIn kind={kind} />}
      />
    </Screen>
  );
}

export function NeedsOutletScreen({ kind, onRetry }: RetryProps): ReactElement {
  const outlets = useSession()?.user.outlets.filter(({ closed }) => !closed) ?? [];

  function choose(outletId: string): void {
    keepTabAt(outletId);
    onRetry();
  }

  return (
    <Screen>
      <EmptyState
        icon={Building2}
        title={t('Which outlet is this {{device}} for?', { device: nameOf(kind) })}
        description={t("Its orders go into that outlet's books.")}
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
        title={t('This browser cannot save anything')}
        description={t(
          'The {{device}} keeps its work on this device, so that nothing is lost when the network drops. Leave private browsing, allow this site to store data, or free some disk space.',
          { device: nameOf(kind) },
        )}
        action={<Button onClick={onRetry}>{t('Try again')}</Button>}
      />
    </Screen>
  );
}

export function FailedScreen({ kind, message, onRetry }: RetryProps & { message: string }): ReactElement {
  return (
    <Screen>
      <ErrorState
        title={t('The {{device}} could not be set up', { device: nameOf(kind) })}
        message={message}
        onRetry={onRetry}
      />
    </Screen>
  );
}

export function FirstContactScreen({ kind, onRetry }: RetryProps): ReactElement {
  return (
    <Screen>
      <EmptyState
        icon={WifiOff}
        tone="warn"
        title={t('Waiting for the network')}
        description={t('The {{device}} has to fetch the menu once. It will open as soon as the server answers.', {
          device: nameOf(kind),
        })}
        action={<Button onClick={onRetry}>{t('Try now')}</Button>}
      />
    </Screen>
  );
}

export function RevokedScreen({ kind, unsent, onRetry }: RetryProps & { unsent: number }): ReactElement {
  const user = useSession()?.user ?? null;
  const kept =
    unsent > 0
      ? t('Its unsent work ({{unsent}}) stays on this device, and is sent if the server will take it.', { unsent })
      : '';
  const enrolAgain = (
    <Button variant="primary" onClick={onRetry}>
      {t('Enrol again')}
    </Button>
  );
  return (
    <Screen>
      <EmptyState
        icon={ShieldOff}
        tone="danger"
        title={t('This {{device}} has been revoked', { device: nameOf(kind) })}
        description={`${t('The restaurant no longer recognises it. A manager can enrol it again.')} ${kept}`.trim()}
        action={mayEnrol(user) ? enrolAgain : <ManagerSignIn kind={kind} />}
      />
    </Screen>
  );
}
