import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';

interface StepFormProps {
  title: string;
  description?: string | undefined;
  submitLabel: string;
  action: { mutate(): void; isPending: boolean; error: Error | null };
  children: ReactNode;
}

/** Its button stays in reach of a thumb, however long the list. */
export function StepForm({ title, description, submitLabel, action, children }: StepFormProps): ReactElement {
  return (
    <form
      noValidate
      className="grid grid-cols-1"
      onSubmit={(event) => {
        event.preventDefault();
        if (!action.isPending) action.mutate();
      }}
    >
      <Card title={title} description={description}>
        <div className="grid grid-cols-1 gap-4">
          {children}
          <FormFailure error={action.error} className="scroll-mb-20" />
        </div>
      </Card>
      <div className="sticky bottom-0 z-10 flex justify-end bg-canvas py-3">
        <Button type="submit" variant="primary" size="touch" busy={action.isPending} className="max-sm:w-full">
          {submitLabel}
        </Button>
      </div>
    </form>
  );
}
