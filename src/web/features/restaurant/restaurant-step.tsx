import { type ReactElement, useState } from 'react';
import { updateSettings } from '../../../protocol/routes/restaurant.ts';
import { useForm } from '../../platform/form.ts';
import { useSettings } from '../../platform/office.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { type StepMoves, WizardStep } from '../../ui/wizard-step.tsx';
import { usualIn } from './countries.ts';
import { IdentityFields, RegionFields } from './place-fields.tsx';
import { changeOf, draftOf, type SettingsDraft } from './settings-draft.ts';

/** A new restaurant is in India without rounding. It is offered India's usual rounding until it has an address. */
function firstDraft(saved: SettingsDraft): SettingsDraft {
  const isNew = saved.country === 'IN' && saved.address === '' && saved.tax_name === 'Tax';
  return isNew && saved.cash_rounding === '0' ? { ...saved, cash_rounding: '1' } : saved;
}

export function RestaurantStep(moves: StepMoves): ReactElement {
  const [saved] = useState(draftOf(useSettings()));
  const save = useChange((draft: SettingsDraft) => api.call(updateSettings, { body: changeOf(draft, saved) }), {
    onSuccess: moves.onNext,
  });
  const form = useForm(firstDraft(saved), save.error);
  return (
    <WizardStep
      {...moves}
      title="Tell us about your restaurant"
      description="The name and address head every bill. You can change all of this later."
      action={save}
      onSubmit={() => save.mutate(form.values)}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <IdentityFields form={form} />
        <RegionFields form={form} follow={usualIn} />
      </div>
    </WizardStep>
  );
}
