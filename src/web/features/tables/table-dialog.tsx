import type { ReactElement } from 'react';
import { createTable, type TableView, updateTable } from '../../../protocol/routes/tables.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { PlanCharge } from '../../platform/plan-charge.tsx';
import { otherFailure, PlanRefusal } from '../../platform/plan-refusal.tsx';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { SuggestField } from '../../ui/suggest-field.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast.tsx';
import { tableName } from './areas.ts';

type TableDraft = Record<'number' | 'capacity' | 'area', string>;

function draftOf(table: TableView | null, tables: readonly TableView[]): TableDraft {
  if (table) return { number: String(table.number), capacity: String(table.capacity), area: table.area };
  const highest = Math.max(0, ...tables.map(({ number }) => Number(number) || 0));
  return { number: String(highest + 1), capacity: '4', area: tables.at(-1)?.area ?? '' };
}

function saveTable(table: TableView | null, draft: TableDraft): Promise<TableView> {
  const body = readBody(createTable.body, (read) => {
    if (draft.number.trim() === '') read.refuse('number', 'Required');
    // The API gives a number back as it was sent, so 7 must not go as "7".
    const number = /^[1-9]\d{0,4}$/.test(draft.number.trim()) ? Number(draft.number) : draft.number;
    return { number, area: draft.area, capacity: read.whole('capacity', draft.capacity) };
  });
  return table ? api.call(updateTable, { params: { id: table.id }, body }) : api.call(createTable, { body });
}

interface TableDialogProps {
  /** Null adds one. */
  table: TableView | null;
  tables: TableView[];
  onClose: () => void;
}

export function TableDialog({ table, tables, onClose }: TableDialogProps): ReactElement {
  const save = useChange((draft: TableDraft) => saveTable(table, draft), {
    onSuccess: (saved) => {
      toast.success(`${tableName(saved)} saved`);
      onClose();
    },
  });
  const form = useForm(() => draftOf(table, tables), save.error);
  return (
    <Dialog
      size="sm"
      title={table ? `Edit ${tableName(table)}` : 'Add a table'}
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Save table" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-2 gap-4">
        <TextField label="Number or name" {...form.text('number')} />
        <TextField label="Seats" inputMode="numeric" {...form.text('capacity')} />
        <SuggestField
          label="Area"
          suggestions={tables.map(({ area }) => area)}
          className="col-span-full"
          {...form.text('area')}
        />
        {!table && <PlanCharge unit="table" count={1} className="col-span-full" />}
        <PlanRefusal error={save.error} className="col-span-full" />
        <FormFailure error={otherFailure(save.error)} className="col-span-full" />
      </div>
    </Dialog>
  );
}
