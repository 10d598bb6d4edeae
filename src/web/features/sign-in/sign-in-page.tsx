import type { ReactElement } from 'react';
import { Link, useLocation, useSearchParams } from 'react-router';
import { getHealth } from '../../../protocol/routes/system.ts';
import { GoTo } from '../../platform/go-to.tsx';
import { useData } from '../../platform/queries.ts';
import { useSession } from '../../platform/session.ts';
import { DemoButton } from './demo-button.tsx';
import { returnPath } from './return-path.ts';
import { SignInForm } from './sign-in-form.tsx';
import { SignUpForm } from './sign-up-form.tsx';
import { WelcomeFrame } from './welcome-frame.tsx';

const MODES = {
  signIn: {
    title: 'Sign in',
    description: 'Welcome back to your restaurant.',
    Form: SignInForm,
    other: { question: 'New to Pangat?', label: 'Create an account', pathname: '/signup' },
  },
  signUp: {
    title: 'Create your account',
    description: 'A short set-up then takes you to your first bill.',
    Form: SignUpForm,
    other: { question: 'Already have an account?', label: 'Sign in', pathname: '/login' },
  },
};

export function SignInPage({ mode }: { mode: keyof typeof MODES }): ReactElement {
  const session = useSession();
  const { search } = useLocation();
  const [query] = useSearchParams();
  const health = useData(getHealth);
  const { title, description, Form, other } = MODES[mode];

  // Someone trying the demo comes here to start, or return to, a restaurant of their own.
  if (session && !session.user.demo) return <GoTo path={returnPath(query.get('next'), window.location.origin)} />;
  return (
    <WelcomeFrame title={title} description={description}>
      <Form />
      <p className="text-center text-muted">
        {other.question}{' '}
        <Link to={{ pathname: other.pathname, search }} className="link">
          {other.label}
        </Link>
      </p>
      {/* Its room is kept, so that the form does not jump when the server answers. */}
      <div className="min-h-26">
        {health.data?.demo && (
          <div className="border-t pt-6">
            <DemoButton />
          </div>
        )}
      </div>
    </WelcomeFrame>
  );
}
