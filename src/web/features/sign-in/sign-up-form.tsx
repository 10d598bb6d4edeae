import type { FormEvent, ReactElement } from 'react';
import type { z } from 'zod';
import { register } from '../../../protocol/routes/auth.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { api, storeSession } from '../../platform/session.ts';
import { Button } from '../../ui/button.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { PasswordField } from './password-field.tsx';
import { toastSignedUp, toastSignUpFailure } from './toasts.ts';

export function SignUpForm(): ReactElement {
  const signUp = useChange(
    (values: z.input<typeof register.body>) => api.call(register, { body: readBody(register.body, () => values) }),
    {
      onSuccess: (session) => {
        storeSession(session);
        toastSignedUp(session.user.name);
      },
      onError: toastSignUpFailure,
    },
  );
  const form = useForm({ name: '', email: '', password: '' }, signUp.error);

  function submit(event: FormEvent): void {
    event.preventDefault();
    signUp.mutate(form.values);
  }

  return (
    <form noValidate onSubmit={submit} className="grid gap-4">
      <TextField label="Your name" name="name" autoComplete="name" size="touch" {...form.text('name')} />
      <TextField label="Email" name="email" type="email" autoComplete="email" size="touch" {...form.text('email')} />
      <PasswordField
        label="Password"
        name="password"
        autoComplete="new-password"
        hint="At least 8 characters."
        size="touch"
        {...form.text('password')}
      />
      <FormFailure error={signUp.error?.status === 429 ? null : signUp.error} />
      <Button type="submit" variant="primary" size="touch" busy={signUp.isPending} className="mt-2">
        Create account
      </Button>
    </form>
  );
}
