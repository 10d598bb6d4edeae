import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { Navigate } from 'react-router';
import { LeaveGuard } from '../../platform/leave-guard.tsx';
import { useSettings } from '../../platform/office.ts';
import { Button } from '../../ui/button.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { Money } from '../../ui/money.tsx';

interface FormPageProps {
  save: { isPending: boolean; error: Error | null };
  /** Under /purchasing, once it is saved. */
  savedAt: string | undefined;
  isChanged: boolean;
  totalLabel: string;
  totalMinor: number;
  submitLabel: string;
  onSubmit: () => void;
  children: ReactNode;
}

/** A phone's Go key after the first line's quantity must not book the other lines unread. */
function holdEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

/** A long form, whose total and button stay under the thumb. */
export function FormPage({
  save,
  savedAt,
  isChanged,
  totalLabel,
  totalMinor,
  submitLabel,
  onSubmit,
  children,
}: FormPageProps): ReactElement {
  const currency = useSettings().currency_code;
  if (savedAt) return <Navigate replace to={`/purchasing/${savedAt}`} />;
  return (
    <form
      noValidate
      className="grid max-w-3xl grid-cols-1 gap-4 [&_:is(input,select,button)]:scroll-mb-24"
      onKeyDown={holdEnter}
      onSubmit={(event) => {
        event.preventDefault();
        if (!save.isPending) onSubmit();
      }}
    >
      {children}
      <FormFailure error={save.error} className="scroll-mb-24" />
      <div className="sticky bottom-2 z-10 flex items-center justify-between gap-3 rounded-card border bg-raised py-2 pr-2 pl-4 shadow-overlay">
        <div className="min-w-0">
          <div className="text-xs text-muted">{totalLabel}</div>
          <Money minor={totalMinor} currency={currency} className="font-display text-lg font-bold" />
        </div>
        <Button type="submit" variant="primary" size="touch" busy={save.isPending}>
          {submitLabel}
        </Button>
      </div>
      {isChanged && <LeaveGuard />}
    </form>
  );
}
