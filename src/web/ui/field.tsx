import { clsx } from 'clsx';
import { CircleAlert } from 'lucide-react';
import { type ReactElement, type ReactNode, useId } from 'react';
import { HEIGHT, type Size } from './size.ts';

export interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: string | null;
  hideLabel?: boolean;
  id?: string;
  className?: string;
}

/** The native props of a control, with `size` meaning ours. */
export type FieldOf<Native> = Omit<Native, 'size'> & FieldProps & { size?: Size };

interface ControlProps {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

export function inputClass(size: Size = 'md', className?: string): string {
  return clsx(
    'block w-full min-w-0 rounded-control border border-line-strong bg-surface px-3 text-ink placeholder:text-muted/85',
    'focus-visible:-outline-offset-1 disabled:bg-sunken disabled:opacity-65 aria-invalid:border-danger',
    // iOS zooms the page when a field with smaller text takes focus.
    'pointer-coarse:text-base',
    HEIGHT[size],
    className,
  );
}

export function FieldError({ id, children }: { id?: string; children: ReactNode }): ReactElement {
  return (
    <p id={id} role="alert" className="flex gap-1.5 text-[0.8125rem]/5 font-medium text-danger">
      <CircleAlert aria-hidden className="mt-0.75 size-3.5 shrink-0" />
      {children}
    </p>
  );
}

export function Field({
  label,
  hint,
  error,
  hideLabel,
  id: givenId,
  className,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactElement {
  const ownId = useId();
  const id = givenId ?? ownId;
  const describedBy = clsx(error && `${id}-error`, hint && `${id}-hint`) || undefined;
  return (
    <div className={clsx('relative flex min-w-0 flex-col gap-1.5', className)}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'text-sm font-medium'}>
        {label}
      </label>
      {children({ id, 'aria-describedby': describedBy, 'aria-invalid': error ? true : undefined })}
      {error && <FieldError id={`${id}-error`}>{error}</FieldError>}
      {hint && (
        <p id={`${id}-hint`} className="text-[0.8125rem]/5 text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

/** Separates what the field around a control takes from what the control itself does. */
export function splitField<Props extends FieldProps>(props: Props): [FieldProps, Omit<Props, keyof FieldProps>] {
  const { label, hint, error, hideLabel, id, className, ...rest } = props;
  return [{ label, hint, error, hideLabel, id, className }, rest];
}
