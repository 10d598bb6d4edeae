import type { ReactElement } from 'react';
import { type AccountSettings, updateAccountSettings } from '../../../../protocol/routes/account-settings.ts';
import { ApiError } from '../../../platform/api.ts';
import { useForm } from '../../../platform/form.ts';
import { useChange } from '../../../platform/queries.ts';
import { api } from '../../../platform/session.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { FormButtons } from '../../../ui/form-buttons.tsx';
import { FormFailure } from '../../../ui/form-failure.tsx';
import { SuggestField } from '../../../ui/suggest-field.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { toastDone } from '../toasts.ts';
import type { DetailGroup, Draft } from './details.ts';

/** Sends only what was edited, so that the rest keeps following the restaurant's settings. */
async function saveDetails(group: DetailGroup, before: Draft, draft: Draft): Promise<void> {
  const edited = Object.fromEntries(Object.entries(draft).filter(([name, value]) => value !== before[name]));
  await api.call(updateAccountSettings, { body: group.bodyOf(edited) }).catch((error: ApiError) => {
    const named = Object.entries(error.fields).map(([path, message]) => [path.replace(group.prefix, ''), message]);
    throw new ApiError(error.status, { error: error.code, message: error.message, fields: Object.fromEntries(named) });
  });
}

interface DetailsDialogProps {
  group: DetailGroup;
  account: AccountSettings;
  onClose: () => void;
}

export function DetailsDialog({ group, account, onClose }: DetailsDialogProps): ReactElement {
  const before = group.draftOf(account);
  const save = useChange((draft: Draft) => saveDetails(group, before, draft), {
    onSuccess: () => {
      toastDone('Settings Updated', `${group.title} has been saved`);
      onClose();
    },
  });
  const form = useForm(before, save.error);
  return (
    <Dialog
      title={group.action}
      description="Invoices already issued stay as they are."
      onClose={onClose}
      onSubmit={() => save.mutate(form.values)}
      footer={<FormButtons submitLabel="Save" busy={save.isPending} onCancel={onClose} />}
    >
      <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-2">
        {group.details.map(({ name, label, hint, input, suggestions, isWide }) => {
          const field = { label, hint, className: isWide && 'col-span-full', ...input, ...form.text(name) };
          return suggestions ? (
            <SuggestField key={name} suggestions={suggestions} {...field} />
          ) : (
            <TextField key={name} {...field} />
          );
        })}
        <FormFailure error={save.error} className="col-span-full" />
      </div>
    </Dialog>
  );
}
