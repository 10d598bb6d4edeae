import type { FormEvent, ReactElement } from 'react';
import type { z } from 'zod';
import { operatorLogin } from '../../../protocol/routes/operator.ts';
import { publicApi } from '../../platform/api.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { storeOperatorToken } from '../../platform/operator-token.ts';
import { useChange } from '../../platform/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { Logo } from '../../ui/logo.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { PageTitle } from '../../ui/page-title.tsx';
import { TextField } from '../../ui/text-field.tsx';

function SignInForm(): ReactElement {
  const signIn = useChange(
    (values: z.input<typeof operatorLogin.body>) =>
      publicApi.call(operatorLogin, { body: readBody(operatorLogin.body, () => values) }),
    { onSuccess: ({ token }) => storeOperatorToken(token) },
  );
  const form = useForm({ email: '', password: '' }, signIn.error);

  function submit(event: FormEvent): void {
    event.preventDefault();
    signIn.mutate(form.values);
  }

  return (
    <form noValidate onSubmit={submit} className="mt-5 grid gap-4">
      <TextField label="Email" name="email" type="email" autoComplete="username" size="touch" {...form.text('email')} />
      <TextField
        label="Password"
        name="password"
        type="password"
        autoComplete="current-password"
        size="touch"
        {...form.text('password')}
      />
      <FormFailure error={signIn.error} />
      <Button type="submit" variant="primary" size="touch" busy={signIn.isPending}>
        Sign in
      </Button>
    </form>
  );
}

function Command({ children }: { children: string }): ReactElement {
  return <code className="rounded-control border bg-sunken px-3 py-2 text-xs text-ink wrap-anywhere">{children}</code>;
}

export function SignInPage(): ReactElement {
  return (
    <main className="mx-auto grid min-h-dvh max-w-md content-center gap-5 p-4">
      <PageTitle>Operator console</PageTitle>
      <Logo />
      <Card>
        <PageHeader
          title="Operator console"
          description={
            <>
              For whoever hosts this server. Restaurants{' '}
              <a href="/login" className="link">
                sign in here
              </a>
              .
            </>
          }
        />
        <SignInForm />
      </Card>
      <div className="grid gap-2 px-1 text-sm text-muted">
        <p>There is no default account. Make the first operator on the server, in Pangat's folder:</p>
        <Command>node bin/pangat.js operator add EMAIL</Command>
        <p>For a forgotten password:</p>
        <Command>node bin/pangat.js operator password EMAIL</Command>
      </div>
    </main>
  );
}
