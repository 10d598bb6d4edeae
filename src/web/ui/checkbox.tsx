import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import { FieldError, type FieldOf } from './field.tsx';
import { HEIGHT } from './size.ts';

type ToggleProps = FieldOf<Omit<ComponentProps<'input'>, 'type' | 'children'>>;

/** A native checkbox, so that forms and keyboards behave; `mark` is drawn over it. */
function Toggle({
  label,
  hint,
  error,
  hideLabel,
  size = 'md',
  className,
  look,
  mark,
  ...native
}: ToggleProps & { look: string; mark: ReactNode }): ReactElement {
  const id = useId();
  return (
    <div className={className}>
      <label
        className={clsx(
          'relative flex min-w-control-sm cursor-pointer items-center gap-2.5 py-1 has-disabled:cursor-not-allowed has-disabled:opacity-55',
          HEIGHT[size],
        )}
      >
        <span className="relative flex shrink-0">
          <input
            type="checkbox"
            aria-labelledby={`${id}-label`}
            aria-describedby={clsx(error && `${id}-error`, hint && `${id}-hint`) || undefined}
            aria-invalid={error ? true : undefined}
            {...native}
            className={clsx(
              'peer cursor-[inherit] appearance-none border border-line-strong transition-colors checked:border-brand checked:bg-brand',
              look,
            )}
          />
          {mark}
        </span>
        <span className={hideLabel ? 'sr-only' : 'min-w-0'}>
          <span id={`${id}-label`} className="block font-medium">
            {label}
          </span>
          {hint && (
            <span id={`${id}-hint`} className="block text-[0.8125rem]/5 text-muted">
              {hint}
            </span>
          )}
        </span>
      </label>
      {error && <FieldError id={`${id}-error`}>{error}</FieldError>}
    </div>
  );
}

export function Checkbox(props: ToggleProps): ReactElement {
  return (
    <Toggle
      {...props}
      look="size-[1.4em] rounded-md bg-surface"
      mark={
        <Check
          aria-hidden
          strokeWidth={3.5}
          className="pointer-events-none invisible absolute inset-0 m-auto size-[1em] text-on-brand peer-checked:visible"
        />
      }
    />
  );
}

export function Switch(props: ToggleProps): ReactElement {
  return (
    <Toggle
      role="switch"
      {...props}
      look="h-[1.7em] w-[2.9em] rounded-full bg-sunken"
      mark={
        <span className="pointer-events-none absolute top-[0.25em] left-[0.25em] size-[1.2em] rounded-full bg-line-strong transition forced-color-adjust-none peer-checked:translate-x-[1.2em] peer-checked:bg-on-brand" />
      }
    />
  );
}
