import type { ReactElement } from 'react';
import { useForm } from '../../platform/form.ts';
import { useChange } from '../../platform/queries.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FormButtons } from '../../ui/form-buttons.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useOnceHeaders } from './catalogue.ts';

interface ReasonDialogProps {
  title: string;
  description: string;
  reverse: (input: { body: { reason: string }; headers: Record<string, string> }) => Promise<unknown>;
  onClose: () => void;
}

export function ReasonDialog({ reverse, ...dialog }: ReasonDialogProps): ReactElement {
  const headers = useOnceHeaders();
  const save = useChange((body: { reason: string }) => reverse({ body, headers }), { onSuccess: dialog.onClose });
  const form = useForm({ reason: '' }, save.error);
  return (
    <Dialog
      {...dialog}
      size="sm"
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Take back" busy={save.isPending} onCancel={dialog.onClose} />}
    >
      <div className="grid grid-cols-1 gap-3">
        <TextField label="Reason" autoComplete="off" {...form.text('reason')} />
        <FormFailure error={save.error} />
      </div>
    </Dialog>
  );
}
