import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { verifyEmail } from '../../../protocol/routes/auth.ts';
import { useData } from '../../platform/queries.ts';
import { useSession } from '../../platform/session.ts';
import { buttonClass } from '../../ui/button.tsx';
import { ErrorState } from '../../ui/error-state.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { useLinkToken } from './use-link-token.ts';
import { WelcomeFrame } from './welcome-frame.tsx';

export function VerifyEmailPage(): ReactElement {
  const token = useLinkToken();
  const session = useSession();
  // A query rather than a change, so that drawing the page twice does not spend the link twice.
  const check = useData(
    verifyEmail,
    { body: { token } },
    { enabled: token !== '', staleTime: Number.POSITIVE_INFINITY },
  );
  const onward = (
    <Link
      to={session ? '/start' : '/login'}
      state={check.data}
      className={buttonClass({ variant: 'primary', size: 'touch' })}
    >
      {session ? 'Go to your restaurant' : 'Sign in'}
    </Link>
  );

  if (check.data) {
    return (
      <WelcomeFrame
        title="Your email is confirmed"
        description={`Thank you. We can now reach you at ${check.data.email}.`}
      >
        {onward}
      </WelcomeFrame>
    );
  }
  if (token === '' || check.error?.fields.token) {
    return (
      <WelcomeFrame
        title="This link does not work"
        description="It has expired, has already been used, or was cut short. If your email still needs confirming, Pangat offers a new link once you are signed in."
      >
        {onward}
      </WelcomeFrame>
    );
  }
  return (
    <WelcomeFrame title="Confirming your email" description="This takes a moment.">
      {check.error ? (
        <ErrorState title="This did not go through" message={check.error.message} onRetry={check.refetch} />
      ) : (
        <Spinner className="text-xl" />
      )}
    </WelcomeFrame>
  );
}
