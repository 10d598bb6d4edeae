import { type ComponentProps, type ReactElement, useId } from 'react';
import type { FieldOf } from './field.tsx';
import { TextField } from './text-field.tsx';

type SuggestFieldProps = FieldOf<ComponentProps<'input'>> & { suggestions: readonly string[] };

/** Offers the names in use, and takes a new one too. */
export function SuggestField({ suggestions, ...field }: SuggestFieldProps): ReactElement {
  const listId = useId();
  return (
    <>
      <TextField autoComplete="off" list={listId} {...field} />
      <datalist id={listId}>
        {[...new Set(suggestions)].map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
    </>
  );
}
