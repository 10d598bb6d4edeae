import type { FormEvent, ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import type { Saving } from './use-profile-form.ts';

interface FormCardProps {
  title: string;
  description?: string;
  action: string;
  form: Saving;
  children: ReactNode;
}

export function FormCard({ title, description, action, form, children }: FormCardProps): ReactElement {
  function submit(event: FormEvent): void {
    event.preventDefault();
    form.submit();
  }
  return (
    <Card title={title} description={description}>
      <form aria-label={title} noValidate onSubmit={submit} className="grid gap-4">
        {children}
        <FormFailure error={form.failure} />
        <Button type="submit" busy={form.busy} className="justify-self-end">
          {action}
        </Button>
      </form>
    </Card>
  );
}
