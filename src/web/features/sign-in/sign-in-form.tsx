import type { FormEvent, ReactElement } from 'react';
import type { z } from 'zod';
import { login } from '../../../protocol/routes/auth.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { api, storeSession } from '../../platform/session.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { PasswordField } from './password-field.tsx';
import { toastSignedIn, toastSignInFailure } from './toasts.ts';

export function SignInForm(): ReactElement {
  const signIn = useChange(
    (values: z.input<typeof login.body>) => api.call(login, { body: readBody(login.body, () => values) }),
    {
      onSuccess: (session) => {
        storeSession(session);
        toastSignedIn(session.user.name);
      },
      onError: toastSignInFailure,
    },
  );
  const form = useForm({ email: '', password: '' }, signIn.error);

  function submit(event: FormEvent): void {
    event.preventDefault();
    signIn.mutate(form.values);
  }

  return (
    <form noValidate onSubmit={submit} className="grid gap-4">
      <TextField label="Email" name="email" type="email" autoComplete="username" size="touch" {...form.text('email')} />
      <PasswordField
        label="Password"
        name="password"
        autoComplete="current-password"
        size="touch"
        {...form.text('password')}
      />
      <Button type="submit" variant="primary" size="touch" busy={signIn.isPending} className="mt-2">
        Sign in
      </Button>
    </form>
  );
}
