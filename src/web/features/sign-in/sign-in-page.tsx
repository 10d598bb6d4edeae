import { clsx } from 'clsx';
import { type ReactElement, useState } from 'react';
import { Link, useLocation, useSearchParams } from 'react-router';
import { getHealth } from '../../../protocol/routes/system.ts';
import { GoTo } from '../../platform/go-to.tsx';
import { useData } from '../../platform/queries.ts';
import { useSession } from '../../platform/session.ts';
import { TAB_LIST_CLASS, tabClass } from '../../ui/tabs.tsx';
import { ChosenPlan, planChoiceIn } from './chosen-plan.tsx';
import { DemoButton } from './demo-button.tsx';
import { returnPath } from './return-path.ts';
import { SignInForm } from './sign-in-form.tsx';
import { SignUpForm } from './sign-up-form.tsx';
import { WelcomeFrame } from './welcome-frame.tsx';

const MODES = {
  signIn: { label: 'Sign in', pathname: '/signin' },
  signUp: { label: 'Create an account', pathname: '/signup' },
};
type Mode = keyof typeof MODES;

function ModeSwitch({ mode }: { mode: Mode }): ReactElement {
  const { search } = useLocation();
  return (
    <nav aria-label="Account" className={TAB_LIST_CLASS}>
      {Object.entries(MODES).map(([name, { label, pathname }]) => (
        <Link
          key={name}
          to={{ pathname, search }}
          replace
          aria-current={name === mode ? 'page' : undefined}
          className={clsx(tabClass(name === mode, 'touch'), 'flex-1 justify-center')}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}

function Terms(): ReactElement {
  return (
    <p className="text-center text-xs text-muted">
      By creating an account you agree to the{' '}
      <a href="/terms" target="_blank" className="link" rel="noopener">
        terms
      </a>{' '}
      and the{' '}
      <a href="/privacy" target="_blank" className="link" rel="noopener">
        privacy policy
      </a>
      .
    </p>
  );
}

/** With no `mode`, it opens on sign-up for somebody who has picked a plan, and on sign-in for anybody else. */
export function SignInPage({ mode: given }: { mode?: Mode }): ReactElement {
  const user = useSession()?.user;
  // Someone trying the demo comes here to start, or return to, a restaurant of their own.
  const isSignedIn = user !== undefined && !user.demo;
  const [cameSignedIn] = useState(isSignedIn);
  const [query] = useSearchParams();
  const health = useData(getHealth).data;
  const plan = planChoiceIn(query);
  const mode = given ?? (plan ? 'signUp' : 'signIn');

  if (isSignedIn) {
    // A customer who picks a plan wants to move to it, not to open a second restaurant.
    const wantsPlan = plan && (cameSignedIn || mode === 'signIn') && user.permissions.includes('billing.read');
    return (
      <GoTo path={returnPath(query.get('next') ?? (wantsPlan ? '/subscription' : null), window.location.origin)} />
    );
  }

  const trialDays = health?.selfHosted === false ? health.trialDays : undefined;
  const offer =
    trialDays && !plan ? `Free for ${trialDays} days, with no card.` : 'A short set-up leads to your first bill.';
  return (
    <WelcomeFrame
      title={mode === 'signIn' ? 'Sign in' : 'Create your account'}
      description={mode === 'signIn' ? 'Welcome back to your restaurant.' : offer}
    >
      <ModeSwitch mode={mode} />
      {mode === 'signIn' ? (
        <SignInForm />
      ) : (
        <div className="grid gap-4">
          {plan && trialDays !== undefined && <ChosenPlan {...plan} trialDays={trialDays} />}
          <SignUpForm plan={plan} />
          {trialDays !== undefined && <Terms />}
        </div>
      )}
      {/* Its room is kept, so that the form does not jump when the server answers. */}
      <div className="min-h-26">
        {health?.demo && (
          <div className="border-t pt-6">
            <DemoButton />
          </div>
        )}
      </div>
    </WelcomeFrame>
  );
}
