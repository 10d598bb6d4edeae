import { ArrowLeft } from 'lucide-react';
import { type FormEvent, type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { Button } from './button.tsx';
import { Card } from './card.tsx';
import { FormFailure } from './form-failure.tsx';

/** How a wizard moves on from one of its steps. The first has no way back. */
export interface StepMoves {
  onNext: () => void;
  onBack?: () => void;
}

interface WizardStepProps extends StepMoves {
  title: string;
  description: string;
  onSubmit: () => void;
  submitLabel?: string;
  /** False on the last step. */
  skippable?: boolean;
  action: { isPending: boolean; error: Error | null };
  children: ReactNode;
}

export function WizardStep({
  title,
  description,
  onSubmit,
  submitLabel = 'Continue',
  skippable = true,
  action,
  onNext,
  onBack,
  children,
}: WizardStepProps): ReactElement {
  // The button that led here is gone, so a keyboard would otherwise start again from the top of the page.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  function submit(event: FormEvent): void {
    event.preventDefault();
    onSubmit();
  }

  return (
    <form noValidate onSubmit={submit} className="grid grid-cols-1 gap-5">
      <div>
        <h1 ref={heading} tabIndex={-1} className="text-2xl font-bold wrap-break-word outline-none sm:text-3xl">
          {title}
        </h1>
        <p className="mt-1 text-muted">{description}</p>
      </div>
      <Card className="grid grid-cols-1 gap-5 **:scroll-mb-28">
        {children}
        <FormFailure error={action.error} />
      </Card>
      <div className="sticky bottom-0 z-10 -mx-4 -mt-3 flex flex-wrap justify-end gap-2 bg-canvas px-4 py-3">
        {onBack && (
          <Button variant="ghost" icon={ArrowLeft} onClick={onBack} className="mr-auto -ml-2 px-2!">
            Back
          </Button>
        )}
        {skippable && (
          <Button variant="ghost" onClick={onNext}>
            Skip
          </Button>
        )}
        <Button type="submit" variant="primary" busy={action.isPending} className="min-w-28">
          {submitLabel}
        </Button>
      </div>
    </form>
  );
}
