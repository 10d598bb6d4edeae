import type { FormEvent, ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';

interface WelcomeFormProps {
  action: { isPending: boolean; error: Error | null };
  submitLabel: string;
  onSubmit: () => void;
  children: ReactNode;
}

export function WelcomeForm({ action, submitLabel, onSubmit, children }: WelcomeFormProps): ReactElement {
  function submit(event: FormEvent): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form noValidate onSubmit={submit} className="grid gap-4">
      {children}
      <FormFailure error={action.error} />
      <Button type="submit" variant="primary" size="touch" busy={action.isPending} className="mt-1">
        {submitLabel}
      </Button>
    </form>
  );
}
