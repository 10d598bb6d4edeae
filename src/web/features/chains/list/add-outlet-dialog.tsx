import type { ReactElement } from 'react';
import { createOutlet, type OutletView } from '../../../../protocol/routes/restaurant.ts';
import { CURRENCY_OPTIONS } from '../../../platform/currency-picker.tsx';
import { readBody, useForm } from '../../../platform/form.ts';
import { useSettings } from '../../../platform/office.ts';
import { PlanCharge } from '../../../platform/plan-charge.tsx';
import { otherFailure, PlanRefusal } from '../../../platform/plan-refusal.tsx';
import { useChange } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import { timeZoneOptions } from '../../../platform/time-zones.ts';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { FormButtons } from '../../../ui/form-buttons.tsx';
import { FormFailure } from '../../../ui/form-failure.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { toast } from '../../../ui/toast.tsx';

type Source = Pick<OutletView, 'id' | 'currency_code' | 'time_zone' | 'gstin'>;

interface Inherited extends Pick<OutletView, 'currency_code' | 'time_zone'> {
  copy_from: string;
  gstin: string;
}

interface Draft extends Inherited {
  name: string;
  copy_menu: boolean;
  central_kitchen: boolean;
}

function inherited({ id, currency_code, time_zone, gstin }: Source): Inherited {
  return { copy_from: id, currency_code, time_zone, gstin: gstin ?? '' };
}

export function AddOutletDialog({ outlets, onClose }: { outlets: OutletView[]; onClose: () => void }): ReactElement {
  const settings = useSettings();
  const sourceOf = (id: string): OutletView | undefined => outlets.find((outlet) => outlet.id === id);
  const isAbroad = (draft: Draft): boolean => draft.currency_code !== sourceOf(draft.copy_from)?.currency_code;

  function create(draft: Draft): Promise<OutletView> {
    const body = readBody(createOutlet.body, (read) => {
      // Also stops a second try from adding, and paying for, an outlet whose first answer was lost.
      const isTaken = outlets.some(({ name }) => name.toLowerCase() === draft.name.trim().toLowerCase());
      if (isTaken) read.refuse('name', 'You already have an outlet with this name');
      return {
        ...draft,
        gstin: draft.currency_code === 'INR' ? draft.gstin : null,
        copy_menu: draft.copy_menu && !isAbroad(draft),
      };
    });
    return api.call(createOutlet, { body });
  }

  const add = useChange(create, {
    onSuccess: ({ name }) => {
      toast.success(`${name} added`, { description: 'Switch to it to give it an address and tables.' });
      onClose();
    },
  });
  const form = useForm<Draft>(
    { name: '', copy_menu: false, central_kitchen: false, ...inherited({ ...settings, id: settings.outlet_id }) },
    add.error,
  );
  const { values } = form;
  return (
    <Dialog
      title="Add an outlet"
      onClose={onClose}
      onSubmit={() => add.mutate(values)}
      footer={<FormButtons submitLabel="Add outlet" busy={add.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField
          label="Outlet name"
          hint="Printed at the top of its bills."
          autoComplete="off"
          {...form.text('name')}
        />
        <SelectField
          label="Copy settings from"
          hint="Tax rates, charges and bills."
          options={outlets.map(({ id, name }) => ({ value: id, label: name }))}
          {...form.text('copy_from')}
          onChange={({ target }) => {
            const source = sourceOf(target.value);
            if (source) form.set(inherited(source));
          }}
        />
        <SelectField label="Currency" options={CURRENCY_OPTIONS} {...form.text('currency_code')} />
        <SelectField label="Time zone" options={timeZoneOptions(values.time_zone)} {...form.text('time_zone')} />
        {values.currency_code === 'INR' && (
          <TextField
            label="GSTIN"
            hint="An outlet in another state has its own."
            autoComplete="off"
            className="col-span-full"
            {...form.text('gstin')}
          />
        )}
        <div className="col-span-full grid grid-cols-1 gap-3">
          {isAbroad(values) ? (
            <Notice tone="warn">
              Taxes, charges and prices are not carried into another currency. Set them before it opens.
            </Notice>
          ) : (
            outlets.length > 1 && (
              <Checkbox
                label={`Copy the prices of ${sourceOf(values.copy_from)?.name} too`}
                {...form.toggle('copy_menu')}
              />
            )
          )}
          <Checkbox
            label="It is a central kitchen"
            hint="Other outlets can request stock from it."
            {...form.toggle('central_kitchen')}
          />
          <PlanCharge unit="outlet" count={1} />
          <PlanRefusal error={add.error} />
          <FormFailure error={otherFailure(add.error)} />
        </div>
      </div>
    </Dialog>
  );
}
