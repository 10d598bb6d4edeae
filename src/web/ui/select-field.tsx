import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Field, type FieldOf, inputClass, splitField } from './field.tsx';

type SelectFieldProps = FieldOf<ComponentProps<'select'>> & {
  options?: readonly { value: string; label: string; disabled?: boolean }[];
};

export function SelectField(props: SelectFieldProps): ReactElement {
  const [field, { size, options, children, ...native }] = splitField(props);
  return (
    <Field {...field}>
      {(control) => (
        <div className="relative">
          <select {...control} {...native} className={inputClass(size, 'appearance-none truncate pr-9')}>
            {children}
            {options?.map(({ value, label, disabled }) => (
              <option key={value} value={value} disabled={disabled}>
                {label}
              </option>
            ))}
          </select>
          <ChevronDown
            aria-hidden
            className="pointer-events-none absolute inset-y-0 right-3 my-auto size-4 text-muted"
          />
        </div>
      )}
    </Field>
  );
}
