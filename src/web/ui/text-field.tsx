import type { ComponentProps, ReactElement } from 'react';
import { Field, type FieldOf, inputClass, splitField } from './field.tsx';

export function TextField(props: FieldOf<ComponentProps<'input'>>): ReactElement {
  const [field, { size, ...native }] = splitField(props);
  return <Field {...field}>{(control) => <input {...control} {...native} className={inputClass(size)} />}</Field>;
}

export function TextArea(props: FieldOf<ComponentProps<'textarea'>>): ReactElement {
  const [field, { size, ...native }] = splitField(props);
  return (
    <Field {...field}>
      {(control) => <textarea rows={3} {...control} {...native} className={inputClass(size, 'py-2')} />}
    </Field>
  );
}
