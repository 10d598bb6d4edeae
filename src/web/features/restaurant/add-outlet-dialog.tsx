import type { ReactElement } from 'react';
import { createOutlet } from '../../../protocol/routes/restaurant.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { useSettings, useUser } from '../../platform/office.ts';
import { PlanCharge } from '../../platform/plan-charge.tsx';
import { otherFailure, PlanRefusal } from '../../platform/plan-refusal.tsx';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast.tsx';

export function AddOutletDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { outlets } = useUser();
  const settings = useSettings();

  function create(name: string): Promise<{ name: string }> {
    const body = readBody(createOutlet.body, (read) => {
      // Also stops a second try from adding, and paying for, an outlet whose first answer was lost.
      const isTaken = outlets.some((outlet) => outlet.name.toLowerCase() === name.trim().toLowerCase());
      if (isTaken) read.refuse('name', 'You already have an outlet with this name');
      return { name };
    });
    return api.call(createOutlet, { body });
  }

  const add = useChange(create, {
    onSuccess: ({ name }) => {
      toast.success(`${name} added`, { description: 'Switch to it to give it an address and tables.' });
      onClose();
    },
  });
  const form = useForm({ name: '' }, add.error);
  return (
    <Dialog
      title="Add an outlet"
      description={`It starts with the tax and bill settings of ${settings.name}. An outlet cannot be removed once it is added.`}
      onClose={onClose}
      onSubmit={() => add.mutate(form.values.name)}
      footer={<FormButtons submitLabel="Add outlet" busy={add.isPending} onCancel={onClose} />}
    >
      <TextField
        label="Outlet name"
        hint="Printed at the top of its bills."
        autoComplete="off"
        {...form.text('name')}
      />
      <PlanCharge unit="outlet" count={1} className="mt-4" />
      <PlanRefusal error={add.error} className="mt-4" />
      <FormFailure error={otherFailure(add.error)} className="mt-4" />
    </Dialog>
  );
}
