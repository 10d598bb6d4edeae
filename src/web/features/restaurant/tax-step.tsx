import { type ReactElement, useState } from 'react';
import { updateSettings } from '../../../protocol/routes/restaurant.ts';
import { useForm } from '../../platform/form.ts';
import { useSettings } from '../../platform/office.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { type StepMoves, WizardStep } from '../../ui/wizard-step.tsx';
import { ExampleBill } from './example-bill.tsx';
import { type GstStanding, STANDINGS, standingOf } from './gst-standing.ts';
import { GstStandingChoice } from './gst-standing-choice.tsx';
import { FssaiField, GstinField, UpiField } from './india-fields.tsx';
import { changeOf, draftOf, type SettingsDraft } from './settings-draft.ts';
import { AlcoholRateField, InclusiveSwitch, RoundingField, TaxNameField, TaxRateField } from './tax-fields.tsx';

export function TaxStep(moves: StepMoves): ReactElement {
  const [saved] = useState(draftOf(useSettings()));
  const [standing, setStanding] = useState(standingOf(saved));
  const isIndia = saved.country === 'IN';
  const isRegistered = isIndia && standing !== 'unregistered';
  const chargesTax = !isIndia || standing === 'regular' || standing === 'hotel';

  const save = useChange(
    (draft: SettingsDraft) => api.call(updateSettings, { body: changeOf(draft, saved, isRegistered ? ['gstin'] : []) }),
    { onSuccess: moves.onNext },
  );
  const form = useForm(saved, save.error);

  function choose(next: GstStanding): void {
    setStanding(next);
    form.set({ gstin: form.values.gstin || saved.gstin, ...STANDINGS[next].settings });
  }

  return (
    <WizardStep
      {...moves}
      title="Set up tax"
      description={
        isIndia
          ? 'This decides what your bills charge. If you are unsure, ask your accountant.'
          : 'Rates differ from place to place, so check this one against your own.'
      }
      action={save}
      onSubmit={() => save.mutate(form.values)}
    >
      {isIndia && <GstStandingChoice value={standing} onChange={choose} />}
      <div className="grid gap-4 sm:grid-cols-2">
        {isRegistered && <GstinField form={form} />}
        {!isIndia && <TaxNameField form={form} />}
        {!isIndia && <TaxRateField form={form} />}
        {chargesTax && <AlcoholRateField form={form} />}
        {isIndia && <FssaiField form={form} />}
        {isIndia && <UpiField form={form} />}
        <RoundingField form={form} />
        {chargesTax && <InclusiveSwitch form={form} />}
        <ExampleBill draft={form.values} />
      </div>
    </WizardStep>
  );
}
