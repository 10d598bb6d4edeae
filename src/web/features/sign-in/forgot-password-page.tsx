import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { forgotPassword } from '../../../protocol/routes/auth.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useCarriedEmail } from './use-carried-email.ts';
import { WelcomeForm } from './welcome-form.tsx';
import { WelcomeFrame } from './welcome-frame.tsx';

function Asked({ email, sendsMail }: { email: string; sendsMail: boolean }): ReactElement {
  return sendsMail ? (
    <Notice tone="ok" title="Check your email" className="wrap-anywhere">
      If {email} has an account, a link is on its way. It works for an hour. Look in your spam folder too.
    </Notice>
  ) : (
    <Notice tone="warn" title="This server does not send email" className="wrap-anywhere">
      If {email} has an account, its link is in the server's outbox for the next hour. Ask whoever runs Pangat for you
      to pass it on. Staff can also ask the owner or a manager for a new password.
    </Notice>
  );
}

export function ForgotPasswordPage(): ReactElement {
  const ask = useChange((email: string) =>
    api.call(forgotPassword, { body: readBody(forgotPassword.body, () => ({ email })) }),
  );
  const form = useForm({ email: useCarriedEmail() }, ask.error);
  const { email } = form.values;
  return (
    <WelcomeFrame title="Reset your password" description="We will email you a link to choose a new one.">
      {ask.isSuccess ? (
        <div className="grid gap-4">
          <Asked email={ask.variables} sendsMail={ask.data.sendsMail} />
          <Button size="touch" autoFocus onClick={ask.reset}>
            Ask again
          </Button>
        </div>
      ) : (
        <WelcomeForm action={ask} submitLabel="Send the link" onSubmit={() => ask.mutate(email)}>
          <TextField
            label="Email"
            name="email"
            type="email"
            autoComplete="username"
            size="touch"
            autoFocus
            {...form.text('email')}
          />
        </WelcomeForm>
      )}
      <Link to="/login" state={{ email }} className="link justify-self-center">
        Back to sign-in
      </Link>
    </WelcomeFrame>
  );
}
