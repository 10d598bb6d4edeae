import type { ReactElement } from 'react';
import { type MarkView, markDays, updateMarkedDays } from '../../../protocol/routes/forecast.ts';
import { readBody, useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { api } from '../../platform/session.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { TextField } from '../../ui/text-field.tsx';

const EFFECTS = [
  { value: 'learn', label: 'Open: learn the effect' },
  { value: 'busier', label: 'Open and busier' },
  { value: 'quieter', label: 'Open and quieter' },
  { value: 'closed', label: 'Closed' },
];

type Draft = Record<'name' | 'from' | 'to' | 'effect' | 'change_percent', string>;

function draftOf(mark: MarkView | undefined): Draft {
  const { name = '', from = '', to = '', kind, change_percent: change = null } = mark ?? {};
  const effect = kind === 'closed' ? kind : change === null ? 'learn' : change < 0 ? 'quieter' : 'busier';
  return {
    name,
    from,
    to: to === from ? '' : to,
    effect,
    change_percent: change === null ? '' : `${Math.abs(change)}`,
  };
}

function isGiven({ effect }: Draft): boolean {
  return effect === 'busier' || effect === 'quieter';
}

export function MarkDialog({ mark, onClose }: { mark?: MarkView | undefined; onClose: () => void }): ReactElement {
  const save = useChange(
    async (draft: Draft) => {
      const { name, from, to, effect } = draft;
      const body = readBody(markDays.body, (read) => {
        const change = isGiven(draft) ? read.whole('change_percent', draft.change_percent) : null;
        if (effect === 'quieter' && change !== null && change > 99) read.refuse('change_percent', 'At most 99');
        const kind = effect === 'closed' ? ('closed' as const) : ('holiday' as const);
        return {
          name,
          from,
          to: to || from,
          kind,
          change_percent: change && (effect === 'quieter' ? -change : change),
        };
      });
      return mark ? api.call(updateMarkedDays, { params: { id: mark.id }, body }) : api.call(markDays, { body });
    },
    { onSuccess: onClose },
  );
  const form = useForm(() => draftOf(mark), save.error);
  return (
    <Dialog
      title={mark ? `Change ${mark.name}` : 'Mark a day'}
      size="sm"
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Save" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-1 gap-3">
        <TextField label="Name" hint="Use the same name each year." autoComplete="off" {...form.text('name')} />
        <TextField type="date" label="First day" {...form.text('from')} />
        <TextField type="date" label="Last day" hint="Leave it empty for one day." {...form.text('to')} />
        <SelectField label="What happens" options={EFFECTS} {...form.text('effect')} />
        {isGiven(form.values) && (
          <TextField label="By what percent" inputMode="numeric" {...form.text('change_percent')} />
        )}
        <FormFailure error={save.error} />
      </div>
    </Dialog>
  );
}
