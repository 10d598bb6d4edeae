import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { IconButton } from '../../ui/button.tsx';
import { Field, type FieldOf, inputClass, splitField } from '../../ui/field.tsx';

export function PasswordField(props: FieldOf<ComponentProps<'input'>>): ReactElement {
  const [field, { size, ...native }] = splitField(props);
  const [shown, setShown] = useState(false);
  return (
    <Field {...field}>
      {(control) => (
        <div className="relative">
          <input {...control} {...native} type={shown ? 'text' : 'password'} className={inputClass(size, 'pr-12')} />
          <IconButton
            label={shown ? 'Hide what is typed' : 'Show what is typed'}
            icon={shown ? EyeOff : Eye}
            size={size}
            onClick={() => setShown(!shown)}
            className="absolute top-0 right-0 text-muted"
          />
        </div>
      )}
    </Field>
  );
}
