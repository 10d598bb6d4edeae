import type { ReactElement } from 'react';
import type { TableView } from '../../../protocol/routes/tables.ts';
import { PlanCharge } from '../../platform/plan-charge.tsx';
import { otherFailure, PlanRefusal } from '../../platform/plan-refusal.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { counted } from '../../ui/report/words.ts';
import { toast } from '../../ui/toast.tsx';
import { AreaRows } from './area-rows.tsx';
import { newArea, tableCount, useNewAreas } from './use-new-areas.ts';

export function AddTablesDialog({ tables, onClose }: { tables: TableView[]; onClose: () => void }): ReactElement {
  const { form, add } = useNewAreas(
    () => [newArea()],
    (added) => {
      toast.success(`${counted(added.length, 'table')} added`);
      onClose();
    },
  );
  return (
    <Dialog
      title="Add several tables"
      description="They are numbered on from your highest table."
      onClose={onClose}
      onSubmit={() => add.mutate(form.values.areas)}
      footer={<FormButtons submitLabel="Add tables" busy={add.isPending} onCancel={onClose} />}
    >
      <AreaRows form={form} tables={tables} />
      <PlanCharge unit="table" count={tableCount(form.values.areas)} className="mt-4" />
      <PlanRefusal error={add.error} className="mt-4" />
      <FormFailure error={otherFailure(add.error)} className="mt-4" />
    </Dialog>
  );
}
