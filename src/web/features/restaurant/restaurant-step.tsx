import { type ReactElement, useState } from 'react';
import { UNNAMED_RESTAURANT } from '../../../domain/outlet/outlet.ts';
import { updateSettings } from '../../../protocol/routes/restaurant.ts';
import { useForm } from '../../platform/form.ts';
import { useSettings } from '../../platform/office.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { type StepMoves, WizardStep } from '../../ui/wizard-step.tsx';
import { usualIn } from './countries.ts';
import { IdentityFields, RegionFields } from './place-fields.tsx';
import { changeOf, draftOf, type SettingsDraft } from './settings-draft.ts';

/** A new restaurant is asked for its name, and offered what is usual in the country that it starts in. */
function firstDraft(saved: SettingsDraft): SettingsDraft {
  if (saved.name !== UNNAMED_RESTAURANT) return saved;
  const isUntouched = saved.default_tax_rate === '0' && saved.cash_rounding === '0' && saved.currency_code === 'INR';
  return { ...saved, ...(isUntouched && usualIn(saved.country)), name: '' };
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
