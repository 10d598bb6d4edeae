import { keepPreviousData } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { z } from 'zod';
import {
  previewChange,
  type SubscriptionView,
  type updateSubscription,
} from '../../../../protocol/routes/subscriptions.ts';
import { useChange, useData } from '../../../platform/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { SkeletonRows } from '../../../ui/skeleton.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { type Failure, toastFailure, toastRefused } from '../toasts.ts';
import { moneyText } from '../wording.ts';
import { ChangePreview } from './change-preview.tsx';
import { goToPaymentMethods } from './payment-methods-link.ts';

export type Choice = z.input<typeof updateSubscription.body>;

/** A number that is part of the choice, such as how many tables to pay for. */
export interface CountField {
  label: string;
  hint: string;
  /** Without it, the field shows the preview's quantity until it is edited. */
  initial?: number;
  choose: (count: number) => Choice;
}

interface ChangeDialogProps {
  title: string;
  choice: Choice;
  count?: CountField;
  failure?: Failure;
  /** Gets the choice with the amount that the owner saw, so that the server can refuse to charge another. */
  apply: (confirmed: Choice) => Promise<SubscriptionView>;
  onDone: (subscription: SubscriptionView) => void;
  onClose: () => void;
}

/** Any change that may cost money: it shows what the server would charge, and then asks. */
export function ChangeDialog(props: ChangeDialogProps): ReactElement {
  const { title, count, failure = 'changePlan', apply, onDone, onClose } = props;
  const [typed, setTyped] = useState(count?.initial?.toString());
  const isReadable = typed === undefined || /^[1-9]\d{0,8}$/.test(typed);
  const choice = { ...props.choice, ...(typed !== undefined && isReadable && count?.choose(Number(typed))) };

  const change = useChange(apply, {
    onSuccess: (subscription, { amountDue }) => {
      const declined = amountDue ? subscription.unpaid?.failure : null;
      if (declined) toastRefused('Payment failed', `The change was made, but is unpaid. ${declined}`);
      else onDone(subscription);
      onClose();
    },
    onError: () => toastFailure(failure),
  });
  const enabled = isReadable && !change.isPending;
  const query = useData(previewChange, { body: choice }, { enabled, staleTime: 0, placeholderData: keepPreviousData });
  const preview = isReadable && !query.isError ? query.data : undefined;
  const refusal = query.error ?? change.error;

  function confirm(): void {
    if (!preview || query.isPlaceholderData || change.isPending) return;
    if (preview.needsPaymentMethod) {
      onClose();
      goToPaymentMethods();
    } else {
      change.mutate({ ...choice, amountDue: preview.amountDue });
    }
  }

  const isUnanswered = query.error && (query.error.status === 0 || query.error.status >= 500);
  const retry = isUnanswered && (
    <Button size="sm" onClick={() => query.refetch()}>
      Try again
    </Button>
  );
  const charge = preview?.amountDue ? ` and pay ${moneyText(preview.amountDue, preview.currency)}` : '';
  const footer = (
    <>
      <Button onClick={onClose}>Go back</Button>
      <Button type="submit" variant="primary" disabled={!preview} busy={change.isPending || query.isPlaceholderData}>
        {preview?.needsPaymentMethod ? 'Go to payment methods' : `Confirm${charge}`}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} onSubmit={confirm} footer={footer}>
      <div className="grid grid-cols-1 gap-4">
        {count && (
          <TextField
            label={count.label}
            hint={count.hint}
            inputMode="numeric"
            value={typed ?? query.data?.quantity ?? ''}
            error={isReadable ? undefined : 'Enter a whole number above zero'}
            onChange={({ target }) => setTyped(target.value.trim())}
          />
        )}
        <div aria-live="polite" className="empty:hidden">
          {preview ? <ChangePreview preview={preview} /> : query.isLoading && <SkeletonRows rows={3} />}
        </div>
        {refusal && (
          <Notice tone="danger" action={retry}>
            {refusal.message}
          </Notice>
        )}
      </div>
    </Dialog>
  );
}
