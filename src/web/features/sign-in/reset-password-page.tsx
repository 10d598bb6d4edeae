import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import { resetPassword } from '../../../protocol/routes/auth.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { api, clearSession, currentSession } from '../../platform/session.ts';
import { buttonClass } from '../../ui/button.tsx';
import { PasswordField } from './password-field.tsx';
import { toastPasswordReset } from './toasts.ts';
import { useLinkToken } from './use-link-token.ts';
import { WelcomeForm } from './welcome-form.tsx';
import { WelcomeFrame } from './welcome-frame.tsx';

function DeadLink(): ReactElement {
  return (
    <WelcomeFrame
      title="This link does not work"
      description="It has expired, has already been used, or was cut short. A reset link works once, for an hour."
    >
      <Link to="/forgot-password" className={buttonClass({ variant: 'primary', size: 'touch' })}>
        Ask for a new link
      </Link>
    </WelcomeFrame>
  );
}

function NewPassword({ token }: { token: string }): ReactElement {
  const navigate = useNavigate();
  const reset = useChange(
    (password: string) => api.call(resetPassword, { body: readBody(resetPassword.body, () => ({ token, password })) }),
    {
      onSuccess: ({ email }) => {
        if (currentSession()?.user.email === email) clearSession();
        toastPasswordReset();
        navigate('/login', { replace: true, state: { email } });
      },
    },
  );
  const form = useForm({ password: '' }, reset.error);
  if (reset.fields.token) return <DeadLink />;
  return (
    <WelcomeFrame title="Choose a new password" description="This signs you out of every browser.">
      <WelcomeForm action={reset} submitLabel="Change password" onSubmit={() => reset.mutate(form.values.password)}>
        <PasswordField
          label="New password"
          name="password"
          autoComplete="new-password"
          hint="At least 8 characters."
          size="touch"
          autoFocus
          {...form.text('password')}
        />
      </WelcomeForm>
    </WelcomeFrame>
  );
}

export function ResetPasswordPage(): ReactElement {
  const token = useLinkToken();
  // Another link opened in this tab changes only the fragment, which loads no new page.
  return token ? <NewPassword key={token} token={token} /> : <DeadLink />;
}
