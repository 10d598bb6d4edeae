import type { ReactElement } from 'react';
import type { Form } from '../../platform/form.ts';
import { useUser } from '../../platform/office.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { FieldError } from '../../ui/field.tsx';
import type { StaffDraft } from './staff-draft.ts';

interface OutletChoiceProps {
  form: Form<StaffDraft>;
  /** False for a manager who is kept to some outlets, and so can hand out only those. */
  offersEvery: boolean;
}

export function OutletChoice({ form, offersEvery }: OutletChoiceProps): ReactElement | null {
  const { outlets } = useUser();
  if (outlets.length < 2) return null;
  const chosen = form.values.outlet_ids;
  const error = form.error('outlet_ids');
  return (
    <fieldset className="min-w-0">
      <legend className="text-sm font-medium">Works at</legend>
      {offersEvery && (
        <Checkbox
          label="Every outlet"
          hint="Those added later too"
          checked={chosen === null}
          onChange={({ target }) => form.set({ outlet_ids: target.checked ? null : [] })}
        />
      )}
      {chosen &&
        outlets.map(({ id, name }) => (
          <Checkbox
            key={id}
            label={name}
            checked={chosen.includes(id)}
            aria-invalid={error ? true : undefined}
            onChange={({ target }) =>
              form.set({ outlet_ids: target.checked ? [...chosen, id] : chosen.filter((other) => other !== id) })
            }
          />
        ))}
      {error && <FieldError>{error}</FieldError>}
    </fieldset>
  );
}
