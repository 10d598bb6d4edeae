import type { ReactElement } from 'react';
import { type ReviewView, resolveReview } from '../../../protocol/routes/review.ts';
import { useForm } from '../../platform/form.ts';
import { useAction } from '../../platform/queries.ts';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { FormFailure } from '../../ui/form-failure.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { toast } from '../../ui/toast.tsx';
import { remedyFor, type Verdict } from './outcomes.ts';

interface ResolveDialogProps {
  item: ReviewView;
  verdict: Verdict;
  onClose: () => void;
}

export function ResolveDialog({ item, verdict, onClose }: ResolveDialogProps): ReactElement {
  const { verb, done, effect } = remedyFor(item, verdict);
  const resolve = useAction(resolveReview, {
    onSuccess: () => {
      toast.success(done);
      onClose();
    },
  });
  const form = useForm({ note: '' }, resolve.error);
  return (
    <ConfirmDialog
      title={`${verb}?`}
      description={effect}
      confirmLabel={verb}
      danger={verdict === 'dismiss'}
      busy={resolve.isPending}
      onConfirm={() => resolve.mutate({ params: { id: item.id }, body: { action: verdict, ...form.values } })}
      onClose={onClose}
    >
      <p className="rounded-control bg-canvas px-3 py-2.5 wrap-anywhere">{item.message}</p>
      <TextField
        label="Note"
        hint="Optional: what you found, or did about it."
        autoComplete="off"
        {...form.text('note')}
      />
      <FormFailure error={resolve.error} />
    </ConfirmDialog>
  );
}
