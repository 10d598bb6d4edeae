import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';

interface StepsProps {
  steps: readonly string[];
  /** Counted from zero. */
  current: number;
  className?: string;
}

export function Steps({ steps, current, className }: StepsProps): ReactElement {
  return (
    <div className={className}>
      <ol aria-label="Progress" className="flex gap-1.5">
        {steps.map((step, index) => (
          <li key={step} aria-current={index === current ? 'step' : undefined} className="relative min-w-0 flex-1">
            <div className={clsx('h-1.5 rounded-full', index <= current ? 'bg-brand' : 'bg-line')} />
            <div
              className={clsx(
                'mt-2 flex items-center gap-1.5 text-sm max-sm:sr-only',
                index === current ? 'font-semibold' : 'text-muted',
              )}
            >
              {index < current ? (
                <Check role="img" aria-label="Done" className="size-4 shrink-0 text-ok" />
              ) : (
                <span>{index + 1}.</span>
              )}
              <span className="truncate">{step}</span>
            </div>
          </li>
        ))}
      </ol>
      {current < steps.length && (
        <p aria-hidden className="mt-2 flex justify-between gap-3 text-sm sm:hidden">
          <span className="font-semibold">{steps[current]}</span>
          <span className="text-muted">
            Step {current + 1} of {steps.length}
          </span>
        </p>
      )}
    </div>
  );
}
